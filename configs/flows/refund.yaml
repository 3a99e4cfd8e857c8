# A refund as a saga: if a step is refused, those before it are undone, newest first. A step that never
# answers may have moved money, so the instance parks there and nothing is undone until a person knows.
#
#   pawl start refund R-1042 --data '{"order_id": "A-1001", "amount": "19.90"}'
flow: refund
title: Refund an order
steps:
  - if: decimal(data.amount) <= 0
    then:
      - fail: {code: bad_amount, message: a refund must be more than zero}

  - saga:
      - id: debit
        title: Debit the merchant
        call: http
        with:
          method: POST
          url: ${vars.shop}/ledger/debits
          body:
            refund: ${instance.biz_id}
            amount: ${data.amount}
        undo:
          - id: credit
            title: Credit the merchant
            call: http
            with:
              method: POST
              url: ${vars.shop}/ledger/reversals
              body:
                of: ${undo.key} # the Idempotency-Key that the debit was sent under

      - id: revoke
        title: Revoke the entitlement
        call: http
        with:
          method: POST
          url: ${vars.shop}/entitlements/${data.order_id}/revoke
        undo:
          - id: restore
            title: Restore the entitlement
            call: http
            with:
              method: POST
              url: ${vars.shop}/entitlements/${data.order_id}/restore

      # Money that has left can't be called back, so this comes last.
      - id: pay-back
        title: Pay the buyer back
        call: http
        with:
          method: POST
          url: ${vars.provider}/refunds
          body:
            refund: ${instance.biz_id}
            order_id: ${data.order_id}
            amount: ${data.amount}
        result:
          receipt: ${result.body.receipt}

  - id: await-settlement
    title: Wait for the money to arrive
    wait: refunded
    timeout: 3d
    catch:
      - code: timeout
        steps:
          - id: unsettled
            park: {code: unsettled, message: the provider hasn't confirmed the refund in three days}
