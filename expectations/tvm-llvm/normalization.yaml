format: 1
backend: tvm-llvm
faults:
  - name: batchnorm-momentum-reversed
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value .* in running_(mean|var)'
    where: {op: BatchNormalization, attributes: {training_mode: 1}, unless: {attributes: {momentum: 0.5}}}
    wrong: near(got, answer(momentum=1 - momentum))
    does: It weights the batch's statistics by momentum, and the running ones by 1 - momentum.
    standard: running_mean = input_mean * momentum + current_mean * (1 - momentum), and likewise for the variance.

  - name: batchnorm-16-bit-returns-float32
    outcome: fail
    versions: ">=0.27"
    message: 'wrong dtype'
    where:
      - {op: BatchNormalization, types: {T: bfloat16}}
      - {op: BatchNormalization, types: {T: float16}, attributes: {training_mode: [null, 0]},
         scenario: ["", attributes, exported, ranks, small_variance, small_variance_old_names]}
      - {holds: BatchNormalization, id: "pattern.*", dtype: [float16, bfloat16]}
    wrong: near(got, expected, 0.2) or among(output, ['running_mean', 'running_var'])
    does: Where all the inputs are bfloat16, or outside training all float16, Y comes back as float32.
    standard: Y has the type of X.

  - name: batchnorm-rank-1
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'the input axis 1 is out of range'
    where: {op: BatchNormalization, rank: 1}
    does: The importer asks for a channel axis, though an input of rank 1 has one channel and no such axis.

  - name: batchnorm-7-ignores-spatial
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'requires the input gamma to have as many dimensions'
    where: {op: BatchNormalization, attributes: {spatial: 0}}
    does: The importer does not read spatial, and so wants parameters of rank 1.

  - name: layernorm-statistics-are-placeholders
    outcome: fail
    versions: ">=0.27"
    message: 'wrong (shape|dtype).* in (Mean|InvStdDev)'
    where: {op: LayerNormalization, present: [Mean, InvStdDev]}
    wrong: output == 'Y' and near(got, expected, 0.02) or output != 'Y' and got == 0
    does: The importer returns a float32 scalar 0 for both Mean and InvStdDev.
    standard: They hold the statistics in the stash type, with the normalized dimensions kept as 1.

  - name: norm-scale-is-not-broadcast
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'requires the input (gamma|weight)|gamma and beta shapes do not match'
    where:
      - {op: [LayerNormalization, RMSNormalization], scenario: broadcast}
      - {op: pattern.skip_layer_norm, scenario: two_axes_one_scale}
    does: The importer passes the scale and the bias on as they are, to operators that need the normalized shape.

  - name: rmsnorm-over-every-axis
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Tensor dimension mismatch in read'
    where:
      - {op: RMSNormalization, attributes: {axis: [0, -4]}}
      - {op: RMSNormalization, rank: 1}
    does: With no axis left over, the kernel reads its sum of squares with too few indices.

  - name: rmsnorm-mixed-types
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'requires all the input tensors to have the same dtype'
    where: {op: RMSNormalization, types: {T: float32}}
    does: The importer casts scale only where it casts X, which it does not for float32.

  - name: rmsnorm-returns-the-type-of-x
    outcome: fail
    versions: ">=0.27"
    message: 'wrong dtype'
    where: {op: RMSNormalization, scenario: float16_data}
    wrong: near(got, expected, 0.02)
    does: The importer casts the result back to the type of X.
    standard: Y has the type of scale.

  - name: rmsnorm-float64-stash-ignored
    outcome: fail
    versions: ">=0.27"
    where: {op: RMSNormalization, attributes: {stash_type: 11}}
    wrong: near(got, expected, 1e-6) or got == 0 and any(X * X > highest)
    does: With stash_type=11 a float64 result has only float32's digits, and squares still overflow float32.
    standard: Stage one is computed in the precision that stash_type names.

  - name: mvn-omits-epsilon
    outcome: fail
    versions: ">=0.27"
    where: {op: MeanVarianceNormalization, version: [13, 29], scenario: [tiny_deviation, zero_channel, epsilon]}
    wrong: X == 0 and got == nan or as_if(X=X * 2 ** 30) or as_if(epsilon=0)
    does: It divides by the standard deviation alone, so a channel of zeros becomes NaN.
    standard: The divisor is sqrt(variance) + 1e-9, and since opset 29 sqrt(variance) + epsilon.

  - name: mvn-29-variance-cancels
    outcome: fail
    versions: ">=0.27"
    where: {op: MeanVarianceNormalization, version: 29, scenario: far_from_zero}
    wrong: got == nan or sign(got) == sign(expected)
    does: It computes E[X^2] - E[X]^2 as before opset 29, which loses the variance of data far from zero.
    standard: Since opset 29, variance = ReduceMean((X - mean)^2, axes).

  - name: mvn-empty-axes
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Cannot parse attribute'
    where: {op: MeanVarianceNormalization, scenario: empty_axes}
    does: The importer cannot read an attribute that is an empty list.

  - name: norm-float32-constants-in-other-types
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Binary operators must have the same datatype'
    where:
      - {op: [LRN, MeanVarianceNormalization], dtype: [float16, bfloat16, float64]}
      - {op: pattern.around_LRN, scenario: in_float16}
    does: The importer builds its constants in float32 whatever the type of the input.

  - name: lrn-even-size
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'which are not broadcastable'
    where: {op: LRN, attributes: {size: [2, 4]}}
    does: It pads the channels by size / 2 on both sides, which for an even size gives one channel too many.

  - name: lrn-even-size-doubles-one-channel
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: LRN, scenario: one_channel, attributes: {size: [2, 4]}}
    wrong: length(X, 1) == 1 and length(got, 1) == 2 and near(got, expected)
    does: An even size gives one sum too many. A single channel is broadcast to both, and so comes back twice.
    standard: The output has the shape of the input.

  - name: layernorm-needs-known-parameter-shapes
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "'Var' object cannot be interpreted as an integer|gamma and beta shapes do not match"
    where: [{op: LayerNormalization, symbolic: true}, {op: pattern.adaptive_layer_norm, runtime: scale, symbolic: true}]
    does: The importer takes the lengths of Scale for numbers, to make an absent B or to compare them with those of B.

  - name: instancenorm-float16-squares-overflow
    outcome: fail
    versions: ">=0.27"
    where: {op: InstanceNormalization, version: 22, scenario: float16_range}
    wrong: among(got, B)
    does: In float16, inputs of up to 510 give the bias alone, as when the variance overflows.
    standard: >-
      y = scale * (x - mean) / sqrt(variance + epsilon) + B. ONNX's example float16_large_values has such squares, and a
      finite variance.

  - name: instancenorm-divides-by-no-pixels
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Divide by zero'
    where: {op: [InstanceNormalization, MeanVarianceNormalization], empty: true}
    does: It folds the mean's division by the number of pixels, which is 0, although the output has no element.
  - name: layernorm-wants-scale-and-bias-of-one-shape
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'gamma and beta shapes do not match'
    where: {op: pattern.skip_layer_norm, scenario: [one_scale, one_bias]}
    does: The importer rejects a Scale and a B of different shapes.
    standard: Each is unidirectionally broadcastable to X.
