format: 1
backend: onnxruntime
faults:
  - name: where-loses-negative-zero
    outcome: fail
    versions: ">=1.32"
    where: {op: Where, dtype: [float16, float32, float64], values: [specials, subnormals]}
    does: A selected -0.0 comes back as +0.0.
    standard: Where yields the element of X or Y itself, as numpy.where does.
