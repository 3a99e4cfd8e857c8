cases:
  - name: a small cart pays for shipping, to the cent
    data:
      items: [{price: 0.1, quantity: 1}, {price: "0.20", quantity: 1}]
    expect:
      data: {subtotal: 0.3, discount: 0, total: 5.29}

  - name: a gold member saves a tenth
    data:
      items: [{price: 19.99, quantity: 3}]
      tier: gold
    expect:
      data: {subtotal: 59.97, discount: 6.00, shipping: 0, total: 53.97}

  - name: a large cart saves 15
    data:
      items: [{price: 100, quantity: 2}]
    expect:
      data: {total: 185}

  - name: an empty cart has no price
    data: {items: []}
    expect: {status: failed, error_code: empty_cart}
