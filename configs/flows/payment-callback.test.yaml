# Run it with `pawl test`. It makes no real call, and its clock moves only when a case says so.
data: {order_id: A-1001, amount: "19.90"}

stubs:
  load-order:
    result:
      body:
        amount: 19.9
        customer: ann
        coupon: WELCOME
        items: [{sku: tea, quantity: 2}, {sku: cup, quantity: 1}]
  mark-paid: {result: {body: {code: OK}}}
  grant-entitlement: {result: {}}
  redeem-coupon: {result: {}}
  deduct-stock: {result: {}}
  send-message: {result: {}}

cases:
  - name: a paid order is fulfilled
    biz_id: P-1001
    expect:
      status: succeeded
      calls:
        - load-order
        - {step: mark-paid, with: {body: {payment: P-1001}}}
        - {step: grant-entitlement, with: {body: {customer: ann}}}
        - redeem-coupon
        - {step: deduct-stock, with: {body: {quantity: 2}}}
        - {step: deduct-stock, with: {body: {quantity: 1}}}
        - send-message

  - name: a wrong amount grants nothing
    data: {amount: "0.01"}
    expect:
      status: manual
      error_code: amount_mismatch
      calls: [load-order]

  - name: an outage repeats only its own step
    stubs:
      load-order: {result: {body: {amount: "19.90", customer: ann, items: []}}}
      grant-entitlement:
        - {result: {status: 503}, times: 2}
        - result: {}
    then:
      - expect: {status: retrying, node: grant-entitlement, error_code: http_503}
      - advance: 10s
    expect:
      status: succeeded
      calls: [load-order, mark-paid, {step: grant-entitlement, times: 3}, send-message]

  - name: a refused coupon waits for a person, who skips it
    stubs:
      redeem-coupon: {result: {status: 410}}
    then:
      - expect:
          status: manual
          error_code: http_410
          calls: [load-order, mark-paid, grant-entitlement, redeem-coupon]
      - repair: skip
    expect:
      status: succeeded
      calls: [{step: deduct-stock, times: 2}, send-message]
