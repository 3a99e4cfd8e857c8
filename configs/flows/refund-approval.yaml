# A refund that finance approves, and that the vendor confirms unless it stays silent for two days.
# It needs users in pawl.yaml with the roles finance and cfo, and in the vendor's group.
#
#   pawl start refund-approval R-1042 --data '{"order_id": "A-1001", "amount": "250.00", "requester": "bob", "vendor": "teahouse"}'
#   pawl tasks --as ann
flow: refund-approval
title: Approve a refund
steps:
  - if: decimal(data.amount) > 100
    then:
      # One reject fails the instance, so nothing below it runs.
      - id: approve
        title: Finance approves
        task:
          title: Refund ${data.amount} for order ${data.order_id}
          to: [role:finance]
          except: ["user:${data.requester}"]
          remind: 12h
          escalate:
            - {after: 1d, to: [role:cfo]}
        timeout: 3d # It isn't caught, so it parks the instance, and a retry asks again.
        result: approval

  - id: confirm
    title: The vendor confirms
    task:
      title: Have the goods of order ${data.order_id} come back?
      to: ["group:${data.vendor}"]
      show: {order_id: "${data.order_id}"} # A vendor sees nothing else.
    timeout: 2d
    catch:
      - code: timeout
        steps:
          - set: {vendor_silent: true}

  - id: pay-back
    title: Refund the order
    run: refund
    biz_id: ${instance.biz_id}
    with:
      order_id: ${data.order_id}
      amount: ${data.amount}
