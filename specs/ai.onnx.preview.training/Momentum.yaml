format: 1
op: Momentum
domain: ai.onnx.preview.training
versions: [1]
reference: training.momentum
accuracy: arithmetic
cross_dtypes: true
inputs:  # the variable, its gradient and its momentum
  R: {value: 0.125, supply: runtime}
  T: {value: 3, supply: runtime}
  inputs_0: {shapes: any}
  inputs_1: {shapes: any}
  inputs_2: {shapes: any}
outputs: [outputs_0, outputs_1]
attributes: {alpha: 0.875, beta: 0.25, mode: standard, norm_coefficient: 0.0625}
values: [ordinary, simple, sparse_nan]
enums:
  mode: [standard, nesterov]
vary:
  mode: [nesterov]
scenarios:
  settings:  # at the first update, beta counts as 1
    vary:
      mode: [standard, nesterov]
      T: [0, 1]
      alpha: [0.0, 0.9]
      beta: [1.0]
      norm_coefficient: [0.0, 0.001]
    values: [ordinary]
  two_variables:
    inputs:
      inputs_0: {shape: [3, 5]}
      inputs_1: {shape: [7]}
      inputs_2: {shape: [3, 5]}
      inputs_3: {shape: [7]}
      inputs_4: {shape: [3, 5]}
      inputs_5: {shape: [7]}
    outputs: [outputs_0, outputs_1, outputs_2, outputs_3]
    vary:
      mode: [nesterov]
    values: [ordinary]
  broadcast_gradient:
    inputs:
      inputs_0: {shape: [3, 5]}
      inputs_1: {shape: [5]}
      inputs_2: {shape: [3, 5]}
    vary:
      inputs_1: [[3, 1], []]
    values: [ordinary]
