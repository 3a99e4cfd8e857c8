# An order waits 30 minutes for payment, and is then closed. Callbacks get lost, so it asks the provider too.
#
#   pawl start order A-1001
#   pawl signal paid A-1001 --data '{"trade_no": "T-77"}'
flow: order
title: Wait for payment, or close the order
steps:
  - id: await-payment
    title: Wait for payment
    parallel:
      - id: await-callback
        title: Hear from the provider
        wait: paid
        result:
          trade_no: ${result.trade_no}
      - id: poll-provider
        title: Ask the provider
        call: http
        with:
          url: ${vars.provider}/trades/${instance.biz_id}
        expect: result.body.state == "paid"
        poll: 1m
        timeout: 30m
        result:
          trade_no: ${result.body.trade_no}
    join: first
    timeout: 30m
    catch:
      - code: timeout
        steps:
          # The buyer may pay in the last second. The provider closes only an unpaid trade, and says which it was.
          - id: close-trade
            title: Stop taking payment
            call: http
            with:
              method: POST
              url: ${vars.provider}/trades/${instance.biz_id}/close
            expect: result.body.state in ["closed", "paid"]
            result:
              trade_no: '${result.body.state == "paid" ? result.body.trade_no : nil}'

  - if: data.trade_no != nil
    then:
      - id: fulfil
        title: Fulfil the order
        call: http
        with:
          method: POST
          url: ${vars.shop}/orders/${instance.biz_id}/paid
          body:
            payment: ${data.trade_no}
    else:
      - id: close-order
        title: Close the order
        call: http
        with:
          method: POST
          url: ${vars.shop}/orders/${instance.biz_id}/close
