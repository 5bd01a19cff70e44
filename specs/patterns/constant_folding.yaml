# Nodes that read only constants are computed ahead of time, often by other code than their kernels.
format: 1
pattern: constant_folding
graph: |
  quotient = Div(c, d)
  remainder = Mod<fmod = $fmod>(c, d)
  y = Add(x, quotient)
  z = Add(x, remainder)
inputs:
  x: {shapes: any}
  c: {shape: [29], supply: constant}
  d: {shape: [29], supply: constant}
attributes: {fmod: 1}
focus: {T: [float32, float16]}
values: [ordinary]
scenarios:
  integers:  # numpy's quotient rounds down, or is a float
    attributes: {fmod: null}
    types: {T: [int32, int64, uint8]}
    values: [ordinary, specials]
  integer_scalars:  # as in the arithmetic of shapes
    inputs: {c: {value: -7}, d: {value: 2}}
    attributes: {fmod: null}
    types: {T: [int64]}
