format: 1
op: Adagrad
domain: ai.onnx.preview.training
versions: [1]
reference: training.adagrad
accuracy: division
cross_dtypes: true
inputs:  # the variable, its gradient, and the sum of its squared gradients
  R: {value: 0.75, supply: runtime}
  T: {value: 3, supply: runtime}
  inputs_0: {shapes: any}
  inputs_1: {shapes: any}
  inputs_2: {shapes: any, range: [0, 4], values: [ordinary]}
outputs: [outputs_0, outputs_1]
values: [ordinary, simple, sparse_nan]
vary:
  norm_coefficient: [0.25]
scenarios:
  settings:  # epsilon is added to the root, and not under it
    vary:
      T: [0, 1, 1000]
      decay_factor: [0.1]
      epsilon: [0.0, 0.5]
      norm_coefficient: [0.001]
    values: [ordinary]
  first_step:  # with nothing accumulated and no gradient, only the default epsilon keeps 0 / 0 away
    inputs:
      T: {value: 0, supply: runtime}
      inputs_0: {shape: [4]}
      inputs_1: {value: [0, 0.000001, -0.00001, 2], supply: runtime}
      inputs_2: {value: [0, 0, 0, 0], supply: runtime}
    values: [ordinary]
  two_variables:
    inputs:
      inputs_0: {shape: [3, 5]}
      inputs_1: {shape: [7]}
      inputs_2: {shape: [3, 5], range: [-4, 4]}
      inputs_3: {shape: [7]}
      inputs_4: {shape: [3, 5], range: [0, 4]}
      inputs_5: {shape: [7], range: [0, 4]}
    outputs: [outputs_0, outputs_1, outputs_2, outputs_3]
    attributes: {decay_factor: 0.1, norm_coefficient: 0.25}
    values: [ordinary]
  broadcast_gradient:
    inputs:
      inputs_0: {shape: [3, 5]}
      inputs_1: {shape: [5]}
      inputs_2: {shape: [3, 5]}
    vary:
      inputs_1: [[3, 1], []]
    values: [ordinary]
