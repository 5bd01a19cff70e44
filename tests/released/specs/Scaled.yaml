op: Scaled
domain: com.example
versions: [1]
signature:
  inputs: {X: T}              # a type parameter, or a dtype
  outputs: {Y: T}
  types: {T: [float32, float16]}
  attributes:
    factor: {type: float, default: 2.0}   # or `required: true`
  optional: []                # inputs and outputs that may be left out
  same_shape: {Y: X}          # lets the generator check the reference's shape
reference: my_ops.scaled
accuracy: arithmetic
inputs:
  X: {shapes: any}
vary:
  factor: [0.5, -3]
