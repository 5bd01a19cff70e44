# x * Sigmoid(k * x) becomes one operator, with k as a float32 attribute.
format: 1
pattern: quick_gelu
graph: |
  scaled = Mul(x, k)
  gate = Sigmoid(scaled)
  y = Mul(x, gate)
inputs:
  x: {shapes: any}
  k: {value: 1.702}
focus: {T: [float32, float16, float64]}
values: [ordinary, simple, wide]
scenarios:
  factors:  # 1 gives SiLU
    combine: zip
    vary:
      k: [1, -2]
