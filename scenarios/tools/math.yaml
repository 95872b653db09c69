tools:
  - name: square_root
    description: Get the square root of a number.
    parameters:
      type: object
      properties: {number: {type: number}}
      required: [number]
  - name: radians_to_degrees
    description: Convert an angle from radians to degrees.
    parameters:
      type: object
      properties: {angle: {type: number}}
      required: [angle]
  - name: degrees_to_radians
    description: Convert an angle from degrees to radians.
    parameters:
      type: object
      properties: {angle: {type: number}}
      required: [angle]
