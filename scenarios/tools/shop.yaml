tools:
  - name: find_orders
    description: List a customer's orders.
    parameters:
      type: object
      properties: {email: {type: string}}
      required: [email]
  - name: get_order
    description: Get an order's details, with its status and tracking code.
    parameters:
      type: object
      properties: {order_id: {type: integer}}
      required: [order_id]
  - name: track_parcel
    description: Find where a parcel is.
    parameters:
      type: object
      properties: {tracking_code: {type: string}}
      required: [tracking_code]
  - name: cancel_order
    description: Cancel an order.
    parameters:
      type: object
      properties: {order_id: {type: integer}}
      required: [order_id]
