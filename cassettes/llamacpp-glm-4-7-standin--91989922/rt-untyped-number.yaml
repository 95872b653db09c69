interactions: []
toolconform:
  scenario: rt-untyped-number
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
    85a0020eeda4cdc7:
      unsupported: this format cannot tell 5 from "5", and the schema allows both
version: 1
