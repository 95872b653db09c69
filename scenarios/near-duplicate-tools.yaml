description: Tools with almost the same name and the same parameters, told apart by their descriptions.
tags: [either-mode]
tools:
  - name: get_invoice
    description: Get one invoice's total, by invoice number.
    parameters: &number
      type: object
      properties: {number: {type: integer}}
      required: [number]
  - name: get_invoices
    description: List a customer's invoices, by customer number.
    parameters: *number
  - name: get_invoice_pdf
    description: Get a link to one invoice's printable file, by invoice number.
    parameters: *number
scenarios:
  - id: similar-singular
    prompt: What is the total of invoice 4417?
    expect:
      calls:
        - {name: get_invoice, args: {number: 4417}}

  - id: similar-plural
    tags: [smoke]
    prompt: What have we billed customer 902 for? Show me the list.
    expect:
      calls:
        - {name: get_invoices, args: {number: 902}}

  - id: similar-longer-name
    prompt: I want to print invoice 3160. Just get me the link.
    expect:
      calls:
        - {name: get_invoice_pdf, args: {number: 3160}}

  - id: similar-description-only
    tools: &warehouse
      - name: get_stock_a
        description: Count a product's stock in the Rotterdam warehouse.
        parameters: &sku
          type: object
          properties: {sku: {type: string}}
          required: [sku]
      - name: get_stock_b
        description: Count a product's stock in the Valencia warehouse.
        parameters: *sku
      - name: get_price
        description: Get a product's price. Retired, so use get_price_v2.
        parameters: *sku
      - name: get_price_v2
        description: Get a product's price.
        parameters: *sku
    prompt: How many of SKU LM204 do we have in Valencia?
    expect:
      calls:
        - {name: get_stock_b, args: {sku: LM204}}

  - id: similar-retired-version
    tools: *warehouse
    prompt: What is the price of SKU TR881?
    expect:
      calls:
        - {name: get_price_v2, args: {sku: TR881}}
