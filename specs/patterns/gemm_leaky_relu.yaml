# LeakyRelu becomes Gemm's activation. Both have an attribute named alpha.
format: 1
pattern: gemm_leaky_relu
graph: |
  product = Gemm<alpha = $alpha, beta = $beta, transB = 1>(a, b, c)
  y = LeakyRelu<alpha = $slope>(product)
inputs:
  a: {shape: [4, 3]}
  b: {shape: [5, 3], supply: constant}
  c: {shape: [5], supply: constant}
attributes: {slope: 0.2}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  factors:
    attributes: {alpha: -0.5, beta: 3.0}
    vary:
      slope: [null, 3.0]
  few_roundings:
    types: {T: [bfloat16]}
    checker: few_roundings.within_five_roundings
    inputs:
      a: {range: [1, 4], multiple_of: 1}
      b: {range: [1, 4], multiple_of: 1}
      c: {range: [1, 4], multiple_of: 1}
