# Tells one person of a task, in a chat. Name it under `notices` in pawl.yaml, for `task`.
# It is started for each recipient: when the task opens, at each reminder, and when it escalates.
flow: tell-approver
title: Tell an approver
steps:
  - switch:
      - when: data.event == "reminded"
        steps:
          - set: {news: still waits for you}
      - when: data.event == "escalated"
        steps:
          - set: {news: has been escalated to you}
      - else:
          - set: {news: needs your answer}

  - id: post
    title: Post to the chat
    call: http
    with:
      method: POST
      url: ${secrets.chat_webhook}
      body:
        text: "${data.user.name}: ${data.task.title} (${data.instance.flow}/${data.instance.biz_id}) ${data.news}"
