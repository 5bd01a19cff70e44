format: 1
backend: onnxruntime
faults:
  - name: where-loses-negative-zero
    outcome: fail
    versions: ">=1.32"
    where:
      op: Where
      dtype: [float16, float32, float64]
      when: condition and X == 0 and signbit(X)
      unless: {when: 'length(condition, -1) == 1 and length(X, -1) > 1'}
    wrong: expected == 0 and got == 0
    does: A selected -0.0 comes back as +0.0.
    standard: Where yields the element of X or Y itself, as numpy.where does.
