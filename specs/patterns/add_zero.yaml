# x + 0 and x - 0 are removed, unless the zero widens the result or is only nearly zero.
# onnxruntime removes only a node that stands between two others.
format: 1
pattern: add_zero
graph: |
  negated = Neg(x)
  sum = Add(negated, zero)
  difference = Sub(negated, zero)
  y = Neg(sum)
  z = Abs(difference)
inputs:
  x: {shapes: any}
  zero: {value: 0}
focus: {T: [float32, float64, float16, int32, int64]}
scenarios:
  tiny:  # the usual guard of a divisor, which a match with a tolerance takes for zero
    inputs: {zero: {value: 1.0e-12}}
    values: [simple]
  zero_in_float32:
    inputs: {zero: {value: 1.0e-60}}
    types: {T: [float64]}
    values: [simple]
  empty:  # no element differs from zero, and the result is empty
    inputs: {x: {shape: [3, 1]}, zero: {shape: [0], supply: constant}}
    values: [ordinary]
