# Posts an alert to a chat. Name it under `notices` in pawl.yaml, for parked and failed instances.
# The data is the alert: a ready-made summary, and the counts by flow, node and error code.
flow: page-on-call
title: Page whoever is on call
steps:
  - id: post
    title: Post to the chat
    call: http
    with:
      method: POST
      url: ${secrets.chat_webhook}
      body:
        text: ${data.summary}
