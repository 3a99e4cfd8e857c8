stubs:
  poll-provider: {result: {body: {state: unpaid}}}
  close-trade: {result: {body: {state: closed}}}
  fulfil: {result: {}}
  close-order: {result: {}}

cases:
  - name: the callback ends the wait
    then:
      - advance: 90s
      - send: paid
        data: {trade_no: T-77}
    expect:
      status: succeeded
      calls:
        - {step: poll-provider, times: 2}
        - {step: fulfil, with: {body: {payment: T-77}}}

  - name: polling finds a payment whose callback is lost
    stubs:
      poll-provider:
        - {result: {body: {state: unpaid}}, times: 4}
        - result: {body: {state: paid, trade_no: T-77}}
    then:
      - advance: 4m
    expect:
      status: succeeded
      calls: [{step: poll-provider, times: 5}, fulfil]

  - name: an unpaid order closes after 30 minutes
    then:
      - advance: 29m59s
      - expect: {status: waiting, calls: [{step: poll-provider, times: 30}]}
      - advance: 1s
    expect:
      status: succeeded
      calls: [close-trade, close-order]

  - name: a payment in the last second is fulfilled
    stubs:
      close-trade: {result: {body: {state: paid, trade_no: T-77}}}
    then:
      - advance: 30m
    expect:
      data: {trade_no: T-77}
      calls: [{step: poll-provider, times: 30}, close-trade, fulfil]

  - name: a provider that is down doesn't hide the callback
    stubs:
      poll-provider: {error: connection refused}
    then:
      - advance: 10m
      - send: paid
        data: {trade_no: T-77}
    expect: {status: succeeded, data: {trade_no: T-77}}
