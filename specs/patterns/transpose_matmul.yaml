# A Transpose of the last two axes, or one that also moves the batch axes, becomes a flag of the product.
format: 1
pattern: transpose_matmul
graph: |
  left = Transpose<perm = $first>(a)
  right = Transpose<perm = $second>(b)
  y = MatMul(left, right)
inputs:
  a: {shape: [3, 3, 3]}
  b: {shape: [3, 3, 3]}
attributes: {first: [0, 2, 1], second: [0, 2, 1]}
focus: {T: [float32, float16, float64, int32]}
values: [ordinary]
scenarios:
  perms:
    combine: zip
    vary:
      first: [[1, 0, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2], null]
      second: [[1, 2, 0], [0, 2, 1], [1, 0, 2], [1, 0, 2], null]
  ranks:                      # a vector has no two axes to exchange, and a batch may be broadcast
    combine: zip
    vary:
      a: [[4, 3], [4], [4, 3], [4, 2, 3], [2, 2, 2, 2], [2, 2, 2, 2]]
      b: [[5, 4], [5, 4], [4], [5, 4], [2, 2, 2, 2], [2, 2, 2, 2]]
      first: [[1, 0], [0], [1, 0], [1, 2, 0], [1, 2, 0, 3], [1, 0, 3, 2]]
      second: [[1, 0], [1, 0], [0], [1, 0], [1, 2, 3, 0], [0, 2, 3, 1]]
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs: {a: {range: [1, 4], multiple_of: 1}, b: {range: [1, 4], multiple_of: 1}}
