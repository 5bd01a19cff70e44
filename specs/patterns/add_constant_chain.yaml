# (x + c) - d becomes x + (c - d).
format: 1
pattern: add_constant_chain
graph: |
  sum = Add(x, c)
  y = Sub(sum, d)
inputs:
  x: {shapes: any}
  c: {value: 7}
  d: {value: 3}
focus: {T: [float32, float16, int64, uint8]}
values: [ordinary, simple]
scenarios:
  past_float64:  # 2^53 + 1 and 2^53
    inputs: {c: {value: 9007199254740993}, d: {value: 9007199254740992}}
    types: {T: [int64]}
