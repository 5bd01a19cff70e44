format: 1
backend: reference
faults:
  - name: adam-corrects-the-rate-in-float64
    outcome: fail
    versions: ">=1.24"
    message: "wrong dtype: expected float32, got float64"
    where:
      - op: ai.onnx.preview.training.Adam
        types: {T3: float32}
        when: T > 0
        unless: {scenario: two_variables}
      - op: ai.onnx.preview.training.pattern.around_Adam
        scenario: [transposes, reshaped_inputs, computed_operands, operands_from_shape, operands_from_symbolic_shape]
    wrong: near(got, expected, 0.001)
    does: For one variable and T > 0, the powers of the int64 count are float64, and so is the new variable.
    standard: An output has the type of the input that it updates.
  - name: momentum-takes-the-type-of-the-rate
    outcome: fail
    versions: ">=1.24"
    message: "wrong dtype: expected float32, got float64"
    where: {op: ai.onnx.preview.training.Momentum, types: {T1: float64, T3: float32}}
    wrong: near(got, expected, 0.001)
    does: A float64 rate makes the new variable float64.
    standard: An output has the type of the input that it updates.
