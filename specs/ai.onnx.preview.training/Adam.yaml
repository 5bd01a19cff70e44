format: 1
op: Adam
domain: ai.onnx.preview.training
versions: [1]
reference: training.adam
accuracy: division
cross_dtypes: true
inputs:  # the variable, its gradient, and the running means of the gradient and of its square
  R: {value: 0.75, supply: runtime}
  T: {value: 3, supply: runtime}
  inputs_0: {shapes: any}
  inputs_1: {shapes: any}
  inputs_2: {shapes: any}
  inputs_3: {shapes: any, range: [0.25, 4], values: [ordinary]}
outputs: [outputs_0, outputs_1, outputs_2]
values: [ordinary, simple, sparse_nan]
vary:
  norm_coefficient: [0.25]
scenarios:
  settings:  # at T = 0 the rate is not corrected for bias. epsilon is added to the root, and not under it
    vary:
      T: [0, 1, 1000]
      alpha: [0.0, 0.5]
      beta: [0.0, 0.75]
      epsilon: [0.0, 0.5]
      norm_coefficient: [0.001]
      norm_coefficient_post: [0.125]
    values: [ordinary]
  first_step:  # with nothing accumulated and no gradient, only the default epsilon keeps 0 / 0 away
    inputs:
      T: {value: 1, supply: runtime}
      inputs_0: {shape: [4]}
      inputs_1: {value: [0, 0.00001, -0.0001, 2], supply: runtime}
      inputs_2: {value: [0, 0, 0, 0], supply: runtime}
      inputs_3: {value: [0, 0, 0, 0], supply: runtime}
    values: [ordinary]
  two_variables:
    inputs:
      inputs_0: {shape: [3, 5]}
      inputs_1: {shape: [7]}
      inputs_2: {shape: [3, 5]}
      inputs_3: {shape: [7], range: [-4, 4]}
      inputs_4: {shape: [3, 5]}
      inputs_5: {shape: [7]}
      inputs_6: {shape: [3, 5], range: [0.25, 4]}
      inputs_7: {shape: [7], range: [0.25, 4]}
    outputs: [outputs_0, outputs_1, outputs_2, outputs_3, outputs_4, outputs_5]
    attributes: {norm_coefficient: 0.25, norm_coefficient_post: 0.125}
    values: [ordinary]
  broadcast_gradient:
    inputs:
      inputs_0: {shape: [3, 5]}
      inputs_1: {shape: [5]}
      inputs_2: {shape: [3, 5]}
      inputs_3: {shape: [3, 5]}
    vary:
      inputs_1: [[3, 1], []]
    values: [ordinary]
