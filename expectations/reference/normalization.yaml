format: 1
backend: reference
faults:
  - name: batchnorm-7-always-trains
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "BatchNormalization_6' is a tuple|could not be broadcast together"
    where: {op: BatchNormalization, version: 7}
    does: It runs the code of opset 6, which trains unless is_test is set, and returns five results as one output.

  - name: batchnorm-9-mixes-in-the-batch
    outcome: fail
    versions: ">=1.24"
    where: {op: BatchNormalization, version: 9, empty: false, unless: {rank: 1}}
    wrong: >-
      as_if(mean=momentum * mean + (1 - momentum) * reshape(mean(reshape(X, [length(X, 0), size(B), -1]), [0, 2]),
      [-1]), var=momentum * var + (1 - momentum) * reshape(variance(reshape(X, [length(X, 0), size(B), -1]), [0, 2]),
      [-1]))
    does: It takes the default momentum as a sign of training, and normalizes by the updated running statistics.
    standard: A node with the one output Y is in test mode, and uses mean and var as they are given.

  - name: batchnorm-9-rank-1
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'index 1 is out of bounds'
    where: {op: BatchNormalization, version: 9, rank: 1}
    does: It looks for a channel axis, though an input of rank 1 has one channel and no such axis.

  - name: batchnorm-running-statistics-take-the-type-of-x
    outcome: fail
    versions: ">=1.24"
    message: 'wrong dtype'
    where:
      - {op: BatchNormalization, scenario: training, types: {T: float32, U: [float16, bfloat16, float64]}}
      - {op: BatchNormalization, scenario: training, types: {T: float32, T2: [float16, bfloat16, float64]}}
    wrong: near(got, expected, 0.02)
    found_as: [[{op: BatchNormalization, attributes: {training_mode: 1}}]]
    found_wrong: near(got, expected, 0.02)
    does: It casts running_mean and running_var to the type of X.
    standard: They have the type of input_mean and input_var.

  - name: batchnorm-float16-variance-overflows
    outcome: fail
    versions: ">=1.24"
    where: {op: BatchNormalization, scenario: training_float16_range, types: {T: float16}}
    wrong: output == "running_var" and got == inf or output == "Y" and among(got, B)
    does: It sums the squares in float16, so the variance is infinite and Y is the bias.
    standard: Since opset 15, ReduceMean and ReduceVar use float to avoid overflow for float16 inputs.
