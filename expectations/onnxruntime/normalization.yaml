format: 1
backend: onnxruntime
faults:
  - name: batchnorm-blank-output-crashes
    outcome: crash
    versions: ">=1.32"
    message: 'SIGSEGV'
    where: {op: BatchNormalization, scenario: training_without_mean, attributes: {training_mode: 1}}
    does: A node with an output named "" kills the process when it runs.
    standard: Every output but Y is optional, and an empty name stands for one that is absent.

  - name: layernorm-blank-bias-crashes
    outcome: crash
    versions: ">=1.32"
    message: 'SIGSEGV'
    where: {op: LayerNormalization, id: "*/without=B/blank=inputs", blank: true}
    does: A node whose B is named "" kills the process while the session is created, unless optimizations are off.
    standard: B is optional, and an empty name stands for an input that is absent.

  - name: mvn-omits-epsilon
    outcome: fail
    versions: ">=1.32"
    where: {op: MeanVarianceNormalization, version: 13, scenario: [tiny_deviation, zero_channel]}
    wrong: X == 0 and got == nan or as_if(X=X * 2 ** 30)
    does: It divides by the standard deviation alone, so a channel of zeros becomes NaN.
    standard: Y = (X - mean) / (sqrt(variance) + 1e-9), in the text and in the function body.

  - name: rmsnorm-stash-type-ignored
    outcome: fail
    versions: ">=1.32"
    where: {op: RMSNormalization, scenario: float64_stash_range, attributes: {stash_type: 11}}
    wrong: got == 0
    does: With stash_type=11 the squares of a float32 input still overflow, and the result is zeros.
    standard: Stage one is computed in the precision that stash_type names.

  - name: rmsnorm-mixed-types
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'Optype \(Mul\) bound to different types'
    where: {op: RMSNormalization}
    does: Its expansion of the function multiplies a result of X's type by a scale of another.

  - name: instancenorm-of-no-pixels-crashes
    outcome: crash
    versions: ">=1.32"
    message: 'SIGSEGV'
    where: {op: InstanceNormalization, scenario: no_pixels, empty: true}
    does: An input with channels but no pixels kills the process, where it is a constant or another node's result.
    standard: The output has the shape of the input, and so is empty too.
    found_as: [[{op: InstanceNormalization, empty: true}, {}]]

  - name: batchnorm-updates-a-shared-mean-in-place
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: pattern.batchnorm_shared_mean}
    wrong: near(got - expected, (mean(x) + offset) * 0.1)
    does: In training it writes the running mean over input_mean, so a bias that is the same value changes too.
    standard: running_mean is an output. No operator changes its inputs.
    found_as:
      - [{op: BatchNormalization, attributes: {training_mode: 1}, when: all(B == input_mean) or all(B == input_var)}]
      - [{op: BatchNormalization, attributes: {training_mode: 1}, when: all(scale == input_mean) or all(scale == input_var)}]
