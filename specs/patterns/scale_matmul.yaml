# A scalar factor on an operand becomes the alpha of the matrix product.
format: 1
pattern: scale_matmul
graph: |
  scaled = Mul(a, factor)
  y = MatMul(scaled, b)
inputs:
  a: {shape: [4, 4]}
  factor: {value: 0.3}
  b: {shape: [4, 4]}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  factors:
    combine: zip
    vary:
      factor: [-2, [1, 2, 3, 4]]
  vector:  # the factor's shape turns the vector into a matrix
    inputs: {a: {shape: [4]}, factor: {value: [[0.3]]}}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs: {a: {range: [1, 4], multiple_of: 1}, b: {range: [1, 4], multiple_of: 1}, factor: {value: 0.5}}
