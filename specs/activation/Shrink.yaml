format: 1
op: Shrink
versions: [9]
reference: activation.shrink
accuracy: arithmetic
inputs:
  input: {shapes: any, edges: [-2, -0.5, 0.5, 2]}
vary:
  lambd: [2]
  bias: [1]
scenarios:
  fractions:
    vary:
      lambd: [0, 1.5]
      bias: [1.5, -0.25]
