load: refund.yaml

users:
  - {name: ann, roles: [finance]}
  - {name: bob, roles: [finance]}
  - {name: carla, roles: [cfo]}
  - {name: vera, groups: [teahouse]}

data: {order_id: A-1001, amount: "250.00", requester: bob, vendor: teahouse}

stubs:
  debit: {result: {}}
  revoke: {result: {}}
  pay-back: {result: {body: {receipt: B-1}}}

cases:
  - name: finance approves and the vendor confirms
    then:
      - {answer: approve, as: bob, refused: true} # It is his own request.
      - {answer: approve, as: ann, comment: as agreed}
      - {answer: confirm, as: vera}
      - send: refunded
    expect:
      status: succeeded
      data: {approval: {option: approve, answers: [{user: ann, comment: as agreed}]}}
      tasks:
        - {title: Refund 250.00 for order A-1001, status: decided}
        - {data: {order_id: A-1001, amount: null}}

  - name: a rejection pays nothing
    then:
      - {answer: approve, as: ann, option: reject}
    expect: {status: failed, error_code: rejected, calls: []}

  - name: the CFO is brought in after a day
    then:
      - {answer: approve, as: carla, refused: true}
      - advance: 1d
      - {answer: approve, as: carla}
    expect:
      node: confirm
      notices: [opened ann, reminded ann, escalated carla, reminded ann, reminded carla, opened vera]

  - name: three days of silence call for a person, and a retry asks again
    then:
      - advance: 3d
      - expect: {status: manual, error_code: timeout}
      - {answer: approve, as: ann, refused: true}
      - repair: retry
    expect:
      status: waiting
      tasks: [{status: expired}, {status: open}]

  - name: a silent vendor holds up a small refund for two days
    data: {amount: "19.90"}
    then:
      - advance: 2d
    expect:
      data: {vendor_silent: true}
      calls: [debit, revoke, pay-back]
