data: {order_id: A-1001, amount: "19.90"}

stubs:
  debit: {result: {}}
  credit: {result: {}}
  revoke: {result: {}}
  restore: {result: {}}
  pay-back: {result: {body: {receipt: B-1}}}

cases:
  - name: a refund ends once it is settled
    biz_id: R-1042
    then:
      - expect: {status: waiting, node: await-settlement}
      - send: refunded
    expect:
      status: succeeded
      data: {receipt: B-1}
      calls:
        - debit
        - revoke
        - {step: pay-back, with: {body: {refund: R-1042, amount: "19.90"}}}

  - name: a refusal undoes the rest, newest first
    stubs:
      pay-back: {result: {status: 422}}
    expect:
      status: failed
      error_code: http_422
      calls: [debit, revoke, pay-back, restore, credit]

  - name: a provider that never answers is left to a person, with nothing undone
    stubs:
      pay-back: {result: {}, takes: 1h}
    then:
      - advance: rest
      - expect:
          status: manual
          error_code: timeout
          calls: [debit, revoke, {step: pay-back, times: 30}]
      - stubs:
          pay-back: {result: {body: {receipt: B-2}}}
      - repair: retry
    expect:
      node: await-settlement
      data: {receipt: B-2}
      calls: [pay-back]

  - name: three days without settlement call for a person
    then:
      - advance: 3d
    expect: {status: manual, error_code: unsettled}

  - name: a negative amount moves nothing
    data: {amount: "-5"}
    expect: {status: failed, error_code: bad_amount, calls: []}
