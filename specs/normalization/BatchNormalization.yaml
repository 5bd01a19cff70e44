format: 1
op: BatchNormalization
versions: [7, 9, 14, 15]
reference:
  7: batchnorm.batch_normalization_7
  14: batchnorm.batch_normalization_14
  15: batchnorm.batch_normalization
accuracy: dot
inputs:  # opset 14 renamed the last two
  X: {shape: [2, 3, 2, 5]}
  scale: {shape: [3]}
  B: {shape: [3]}
  mean: {shape: [3]}
  var: {shape: [3], range: [0.25, 4]}
  input_mean: {shape: [3]}
  input_var: {shape: [3], range: [0.25, 4]}
values: [ordinary, sparse_nan, sparse_infinities]
enums: {spatial: [0, 1], training_mode: [0, 1]}
free: |
  need(2 <= rank <= 5)
  scale = B = mean = input_mean = first[1:2]
  var = input_var = ranged(first[1:2], 0.25, 4)
  spatial = training_mode = None
scenarios:
  attributes:  # momentum changes nothing outside training
    attributes: {epsilon: 0.5, momentum: 0.25}
    values: [ordinary]
    vary:
      spatial: [1]
      training_mode: [0]
  ranks:  # equal sizes let a misaligned channel axis go through with a wrong answer
    inputs:
      X: {shapes: [[3, 3], [3, 3, 3], [2, 3, 2, 1, 3], [1, 3, 1, 1], [1, 3, 19, 7], [0, 3, 2, 2]]}
    values: [ordinary]
  per_activation:
    until: 7
    inputs:
      X: {shape: [2, 3, 4]}
      scale: {shape: [3, 4]}
      B: {shape: [3, 4]}
      mean: {shape: [3, 4]}
      var: {shape: [3, 4]}
    attributes: {spatial: 0}
    values: [ordinary]
  rank_1_old_names:
    since: 9
    inputs: {X: {shape: [5]}, scale: {shape: [1]}, B: {shape: [1]}, mean: {shape: [1]}, var: {shape: [1]}}
    values: [ordinary]
  rank_1:  # one channel
    inputs: {X: {shape: [5]}, scale: {shape: [1]}, B: {shape: [1]}, input_mean: {shape: [1]}, input_var: {shape: [1]}}
    values: [ordinary]
  small_variance_old_names:
    inputs: {var: {value: [0, 1.0e-5, 1.0e-3], supply: runtime}}
    values: [ordinary]
  small_variance:  # the default epsilon decides the answer
    inputs: {input_var: {value: [0, 1.0e-5, 1.0e-3], supply: runtime}}
    values: [ordinary]
  exported:  # constant parameters, and channels past a vector's width
    inputs:
      X: {shape: [2, 19, 3, 3]}
      scale: {shape: [19], supply: constant}
      B: {shape: [19], supply: constant}
      input_mean: {shape: [19], supply: constant}
      input_var: {shape: [19], supply: constant}
    values: [ordinary]
  mixed_precision:  # float16 data, with everything else in float32
    types: {T: [float16], T1: [float32], T2: [float32], U: [float32]}
    since: 14
    values: [ordinary]
  training:
    types: {T: schema}
    inputs: {X: {shape: [2, 3, 2, 3]}}
    attributes: {training_mode: 1}
    outputs: [Y, running_mean, running_var]
    values: [ordinary, offset, sparse_nan]
  training_variations:  # with two elements a channel, a sample's variance is twice the population's
    attributes: {training_mode: 1}
    outputs: [Y, running_mean, running_var]
    values: [ordinary]
    combine: zip
    vary:
      X: [[2, 3], [3, 3, 3], [1, 3, 2, 2, 3], [2, 3, 19, 7], [1, 3, 1, 1]]
      momentum: [0.25, 0.0, 1.0, null, 0.5]
      epsilon: [0.5, 2.0, null, null, 0.5]
  training_without_mean:
    attributes: {training_mode: 1}
    outputs: [Y, running_var]
    values: [ordinary]
  training_float16_range:  # the variance fits float16, and the sum of the squares does not
    since: 15
    types: {T: [float16], T1: [float16], T2: [float16]}
    inputs: {X: {shape: [2, 3, 5, 7], range: [-200, 200]}}
    attributes: {training_mode: 1}
    outputs: [Y, running_mean, running_var]
    values: [ordinary]
  training_by_outputs:
    until: 9
    attributes: {momentum: 0.25}
    outputs: [Y, mean_out, var_out, saved_mean, saved_var]
    values: [ordinary]
  training_pairs:  # short sums, on which an answer 5% off fails in bfloat16 too
    since: 14
    types: {T: [bfloat16], T1: [bfloat16], T2: [bfloat16], U: [bfloat16]}
    attributes: {training_mode: 1, momentum: 0.75, epsilon: 0.5}
    outputs: [Y, running_mean, running_var]
    values: [ordinary]
    inputs: {X: {shape: [2, 3], range: [-1, 1]}}
  real_sizes:
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      X: [[9, 67, 11, 13], [2, 1031, 7, 7], [1, 16, 67, 67]]
      scale: [[67], [1031], [16]]
      B: [[67], [1031], [16]]
      input_mean: [[67], [1031], [16]]
      input_var: [[67], [1031], [16]]
