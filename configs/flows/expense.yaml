# An expense claim, whose approvers depend on the amount. They can send it back to be corrected.
# It needs users in pawl.yaml with the roles manager and cfo, and the claimant.
#
#   pawl start expense E-7 --data '{"claimant": "dan", "amount": 820, "purpose": "Train to Berlin"}'
flow: expense
title: Claim an expense
steps:
  - id: review
    title: Managers review
    task:
      title: "${data.claimant} claims ${data.amount}: ${data.purpose}"
      to: [role:manager]
      except: ["user:${data.claimant}"]
      need: "${data.amount > 500 ? 2 : 1}"
      options: [accept, send-back, decline]
      remind: 1d
    timeout: 14d
    result: review
    catch:
      - code: undecided # The managers disagree.
        steps:
          - set: {review: {option: send-back}}

  # A task's own options raise nothing, so whatever isn't named here must not reach the payment.
  - switch:
      - when: data.review.option == "send-back"
        steps:
          - id: correct
            title: The claimant corrects it
            task:
              title: "Correct your claim: ${data.purpose}"
              to: ["user:${data.claimant}"]
              options: [submit]
              fields:
                amount: {type: number, min: 0.01}
            timeout: 14d
            result:
              amount: ${result.answers[0].data.amount}
          - goto: review
      - when: data.review.option != "accept"
        steps:
          - fail: {code: declined, message: the managers declined the claim}

  - if: data.amount > 5000
    then:
      - id: sign-off
        title: The CFO signs
        task:
          title: "Sign ${data.amount} for ${data.claimant}"
          to: [role:cfo]
          except: ["user:${data.claimant}"]
        timeout: 14d

  - id: reimburse
    title: Pay the claimant
    call: http
    with:
      method: POST
      url: ${vars.shop}/reimbursements
      body:
        to: ${data.claimant}
        amount: ${data.amount}
