# A delivery that the buyer confirms, or that confirms itself after seven days. The buyer must be a user
# in pawl.yaml, or in a Go program's own directory.
#
#   pawl start delivery A-1001 --data '{"buyer": "dan"}'
flow: delivery
title: Confirm a delivery
steps:
  - id: confirm
    title: The buyer confirms
    task:
      title: Has order ${instance.biz_id} arrived?
      to: ["user:${data.buyer}"]
      options: [received, missing]
      remind: 3d
    timeout: 7d
    result:
      delivery: ${result.option}
    catch:
      - code: timeout
        steps:
          - set: {delivery: received}

  - if: data.delivery != "received"
    then:
      - id: missing
        park: {code: not_delivered, message: the buyer says that the order hasn't arrived}

  - id: settle
    title: Release the money to the seller
    call: http
    with:
      method: POST
      url: ${vars.shop}/orders/${instance.biz_id}/settle
