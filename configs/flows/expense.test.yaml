users:
  - {name: maria, roles: [manager]}
  - {name: max, roles: [manager]}
  - {name: carla, roles: [cfo]}
  - {name: dan}

data: {claimant: dan, amount: 820, purpose: Train to Berlin}

stubs:
  reimburse: {result: {}}

cases:
  - name: a small claim needs one manager
    data: {amount: 80}
    then:
      - {answer: review, as: maria, option: accept}
    expect: {status: succeeded}

  - name: a larger one needs two, and a second click isn't a second manager
    then:
      - {answer: review, as: maria, option: accept}
      - {answer: review, as: maria, option: accept}
      - expect: {status: waiting, calls: []}
      - {answer: review, as: max, option: accept}
    expect: {status: succeeded}

  - name: a very large one needs the CFO too
    data: {amount: 9000}
    then:
      - {answer: review, as: maria, option: accept}
      - {answer: review, as: max, option: accept}
      - expect: {node: sign-off}
      - {answer: sign-off, as: carla}
    expect: {status: succeeded}

  - name: managers who disagree send it back
    then:
      - {answer: review, as: maria, option: accept}
      - {answer: review, as: max, option: decline}
      - {answer: correct, as: dan, option: submit, refused: true} # The amount is missing.
      - {answer: correct, as: dan, option: submit, data: {amount: 410.50}}
      - {answer: review, as: max, option: accept}
    expect:
      calls:
        - {step: reimburse, with: {body: {amount: 410.50}}}
      tasks:
        - {status: undecided, data: {amount: 820}}
        - {status: decided}
        - {status: decided, need: 1, data: {amount: 410.50}}

  - name: a declined claim isn't paid
    data: {amount: 80}
    then:
      - {answer: review, as: max, option: decline}
    expect: {status: failed, error_code: declined, calls: []}

  - name: a manager's own claim has too few others to review it
    data: {claimant: maria}
    expect: {status: manual, error_code: too_few_people}
