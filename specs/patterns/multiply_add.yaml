# A product and a sum become one fused multiply-add, which rounds once.
format: 1
pattern: multiply_add
graph: |
  product = Mul(a, b)
  y = Add(product, c)
inputs:
  a: {shapes: any}
  b: {shapes: any}
  c: {shapes: any}
focus: {T: [float32, float16, float64]}
values: [ordinary, specials, simple]
