# The end of a BERT layer before opset 17. Two Adds and a spelled-out normalisation become one kernel.
format: 1
pattern: bert_residual_norm
opsets: [11]
variations: false
graph: |
  biased = Add(bias, x)
  total = Add(biased, skip)
  mean = ReduceMean<axes = [-1]>(total)
  centred = Sub(total, mean)
  two = Constant<value = float {2.0}>()
  squared = Pow(centred, two)
  variance = ReduceMean<axes = [-1]>(squared)
  epsilon = Constant<value = float {1e-12}>()
  guarded = Add(variance, epsilon)
  deviation = Sqrt(guarded)
  normal = Div(centred, deviation)
  scaled = Mul(normal, scale)
  y = Add(scaled, shift)
inputs:
  x: {shape: [2, 3, 8]}
  skip: {shape: [2, 3, 8]}
  bias: {shape: [8], supply: constant}
  scale: {shape: [8], supply: constant}
  shift: {shape: [8], supply: constant}
types: {T: [float32]}
values: [ordinary]
