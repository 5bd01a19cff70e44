# MatMul and Add become Gemm, whose operands are matrices and whose addend may not widen the result.
format: 1
pattern: matmul_add
graph: |
  product = MatMul(a, b)
  y = Add(product, bias)
inputs:
  a: {shape: [4, 3]}
  b: {shape: [3, 4], supply: constant}
  bias: {shape: [4], supply: constant}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  addends:
    combine: zip
    vary:
      bias: [[4, 1], [1, 4], [4, 4]]
  batched:  # the batch is flattened into the rows
    inputs: {a: {shape: [2, 4, 3]}}
    vary:
      bias: [[4, 1], [4, 4], [1, 1, 4]]
  widened:
    combine: zip
    vary:
      a: [[1, 3], [4, 3], [2, 4, 3]]
      b: [[3, 4], [3, 1], [3, 1]]
      bias: [[4, 4], [4], [4]]
