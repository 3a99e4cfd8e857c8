data:
  kind: parked
  count: 212
  summary: "212 instances parked: 212 at payment-callback/mark-paid (http_503)"

stubs:
  post: {result: {}}

cases:
  - name: the summary is posted, and the webhook stays secret
    expect:
      status: succeeded
      calls:
        - step: post
          with:
            url: "[secret]"
            body: {text: "212 instances parked: 212 at payment-callback/mark-paid (http_503)"}

  - name: an alert outlasts an outage of the chat
    stubs:
      post:
        - {result: {status: 503}, times: 2}
        - result: {}
    then:
      - advance: 10s
    expect:
      status: succeeded
      calls: [{step: post, times: 3}]
