# A Transpose before a Gemm flips transA or transB, and one after it exchanges the operands. An identity must do neither.
format: 1
pattern: transpose_gemm
graph: |
  left = Transpose<perm = $first>(a)
  right = Transpose<perm = $second>(b)
  product = Gemm<transA = $transA, transB = $transB, alpha = 0.75>(left, right)
  y = Transpose<perm = $last>(product)
inputs:
  a: {shape: [4, 4]}
  b: {shape: [4, 4]}
attributes: {first: [1, 0], second: [1, 0], last: [1, 0]}
focus: {T: [float32, float16]}
values: [ordinary]
scenarios:
  flags:
    combine: zip
    vary:
      transA: [1, 0, 1]
      transB: [0, 1, 1]
  perms:
    combine: zip
    vary:
      first: [[0, 1], [1, 0], [1, 0], null]
      second: [[1, 0], [0, 1], [1, 0], null]
      last: [[1, 0], [1, 0], [0, 1], null]
  oblong:
    inputs: {a: {shape: [5, 3]}, b: {shape: [2, 5]}}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs: {a: {range: [1, 4], multiple_of: 1}, b: {range: [1, 4], multiple_of: 1}}
