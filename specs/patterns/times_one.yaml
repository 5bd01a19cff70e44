# x * 1 and x / 1 are removed, unless the one widens the result or is only nearly one.
# onnxruntime removes only a node that stands between two others.
format: 1
pattern: times_one
graph: |
  negated = Neg(x)
  product = Mul(negated, one)
  quotient = Div(negated, one)
  y = Neg(product)
  z = Abs(quotient)
inputs:
  x: {shapes: any}
  one: {value: 1}
focus: {T: [float32, float64, float16, int32, int64]}
scenarios:
  within_tolerance:  # 1 + 2^-17
    inputs: {one: {value: 1.00000762939453125}}
    values: [ordinary]
  one_in_float32:
    inputs: {one: {value: 1.00000001}}
    types: {T: [float64]}
    values: [ordinary]
  empty:  # no element differs from one, and the result is empty
    inputs: {x: {shape: [3, 1]}, one: {shape: [0], supply: constant}}
    values: [ordinary]
