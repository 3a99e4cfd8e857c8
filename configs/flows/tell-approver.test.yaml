data:
  event: opened
  task: {title: Refund 19.90}
  instance: {flow: refund, biz_id: R-1042}
  user: {name: ann}

stubs:
  post: {result: {}}

cases:
  - name: a new task
    expect:
      status: succeeded
      calls:
        - {step: post, with: {url: "[secret]", body: {text: "ann: Refund 19.90 (refund/R-1042) needs your answer"}}}

  - name: a reminder
    data: {event: reminded}
    expect:
      calls:
        - {step: post, with: {body: {text: "ann: Refund 19.90 (refund/R-1042) still waits for you"}}}

  - name: an escalation
    data: {event: escalated}
    expect:
      calls:
        - {step: post, with: {body: {text: "ann: Refund 19.90 (refund/R-1042) has been escalated to you"}}}
