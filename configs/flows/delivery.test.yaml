users:
  - {name: dan}

data: {buyer: dan}

stubs:
  settle: {result: {}}

cases:
  - name: the buyer confirms
    then:
      - {answer: confirm, as: dan, option: received}
    expect: {status: succeeded, calls: [settle]}

  - name: it confirms itself after seven days, and not before
    then:
      - advance: 6d23h
      - expect: {status: waiting, notices: [opened dan, reminded dan, reminded dan]}
      - advance: 1h
      - {answer: confirm, as: dan, option: missing, refused: true}
    expect: {status: succeeded, calls: [settle], tasks: [{status: expired}]}

  - name: a missing order is left to a person
    then:
      - {answer: confirm, as: dan, option: missing}
      - advance: 7d
    expect: {status: manual, error_code: not_delivered, calls: []}
