format: 1
op: ThresholdedRelu
versions: [10, 22]
reference: activation.thresholded_relu
accuracy: selection
inputs:
  X: {shapes: any, edges: [1, 2.5]}
# Every type holds these thresholds exactly, so it does not matter in which one they are compared.
vary:
  alpha: [2.5]
scenarios:
  thresholds:
    inputs: {X: {edges: [0, -1.5]}}
    vary:
      alpha: [0, -1.5]
