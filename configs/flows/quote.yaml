# A price quote. A memory flow runs in its caller and stores nothing, and its numbers are exact.
#
#   pawl run flows/quote.yaml --data '{"items": [{"price": 19.99, "quantity": 2}], "tier": "gold"}'
flow: quote
title: Price a cart
mode: memory
steps:
  - if: len(data.items) == 0
    then:
      - fail: {code: empty_cart, message: there is nothing to price}

  - set:
      subtotal: ${sum(data.items, decimal(.price) * .quantity)}

  - switch:
      - when: data?.tier == "gold"
        steps:
          - set: {discount: "${round(data.subtotal * 0.1, 2)}"}
      - when: data.subtotal >= 200
        steps:
          - set: {discount: 15}
      - else:
          - set: {discount: 0}

  - set:
      shipping: "${data.subtotal - data.discount >= 50 ? 0 : 4.99}"

  - set:
      total: ${data.subtotal - data.discount + data.shipping}
