# What a shop does once a provider says that an order is paid. Each call is retried on its own, under
# one Idempotency-Key, and the instance parks for a person if the attempts run out.
#
#   pawl start payment-callback P-1001 --data '{"order_id": "A-1001", "amount": "19.90"}'
flow: payment-callback
title: Fulfil a paid order
steps:
  - id: load-order
    title: Load the order
    call: http
    with:
      url: ${vars.shop}/orders/${data.order_id}
    result:
      order: ${result.body}

  - if: decimal(data.amount) != decimal(data.order.amount)
    then:
      - id: wrong-amount
        park:
          code: amount_mismatch
          message: paid ${data.amount}, owed ${data.order.amount}

  - id: mark-paid
    title: Mark it paid
    call: http
    with:
      method: POST
      url: ${vars.shop}/orders/${data.order_id}/paid
      body:
        payment: ${instance.biz_id}
    expect: result.body.code == "OK"

  - id: grant-entitlement
    title: Grant the entitlement
    call: http
    with:
      method: POST
      url: ${vars.shop}/entitlements
      body:
        order_id: ${data.order_id}
        customer: ${data.order.customer}

  - if: data.order.coupon != nil
    then:
      - id: redeem-coupon
        title: Redeem the coupon
        call: http
        with:
          method: POST
          url: ${vars.shop}/coupons/${data.order.coupon}/redeem
          body:
            order_id: ${data.order_id}

  - foreach: data.order.items
    steps:
      - id: deduct-stock
        title: Deduct the stock
        call: http
        with:
          method: POST
          url: ${vars.shop}/stock/${item.sku}/deduct
          body:
            order_id: ${data.order_id}
            quantity: ${item.quantity}

  - id: send-message
    title: Thank the customer
    call: http
    with:
      method: POST
      url: ${vars.shop}/messages
      body:
        order_id: ${data.order_id}
        to: ${data.order.customer}
        text: Thank you. We have your payment of ${data.amount}.
