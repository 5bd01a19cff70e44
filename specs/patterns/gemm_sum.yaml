# The other term of the Sum becomes Gemm's absent C, which beta must then not scale.
format: 1
pattern: gemm_sum
graph: |
  product = Gemm<alpha = $alpha, beta = $beta, transA = $transA, transB = $transB>(a, b)
  y = Sum(product, c)
inputs:
  a: {shape: [4, 3]}
  b: {shape: [3, 4]}
  c: {shape: [4, 4]}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  factors:
    attributes: {alpha: -0.5, beta: 3.0}
  transposed:
    attributes: {transA: 1, transB: 1}
    inputs: {c: {shape: [3, 1]}}
  widened:
    inputs: {a: {shape: [1, 3]}}
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs:
      a: {range: [1, 4], multiple_of: 1}
      b: {range: [1, 4], multiple_of: 1}
      c: {range: [1, 4], multiple_of: 1}
