interactions: []
toolconform:
  scenario: rt-type-list-string-or-null
  file: ''
  streams:
  - false
  - true
  repeat: 1
  format: 1
  origin:
    route: 37d61403832f
    version: {}
  scripts:
    d88d86ffa95f3296:
      unsupported: this format cannot tell null from "None", and the schema allows both
version: 1
