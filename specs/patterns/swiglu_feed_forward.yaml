# The gated feed-forward layer of Llama: one projection times the SiLU of another. The gate and the product can become
# one kernel.
format: 1
pattern: swiglu_feed_forward
variations: false
graph: |
  control = MatMul(x, gate_w)
  signal = MatMul(x, up_w)
  gate = Sigmoid(control)
  active = Mul(control, gate)
  gated = Mul(active, signal)
  y = MatMul(gated, down_w)
inputs:
  x: {shape: [2, 3, 4], range: [-1, 1]}
  gate_w: {shape: [4, 6], range: [-1, 1], supply: constant}
  up_w: {shape: [4, 6], supply: constant}
  down_w: {shape: [6, 4], supply: constant}
types: {T: [float32]}
values: [ordinary]
