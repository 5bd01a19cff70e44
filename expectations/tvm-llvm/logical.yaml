format: 1
backend: tvm-llvm
faults:
  - name: isinf-ignores-detect
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: IsInf, attributes: {detect_negative: 0}, values: [specials, infinities]}
      - {op: IsInf, attributes: {detect_positive: 0}, values: [specials, infinities]}
    does: The importer ignores both attributes, so every infinity is true.
    standard: With detect_negative=0 negative infinity maps to false, and likewise for detect_positive.

  - name: equal-bool-invalid-llvm
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Invalid operand types for FCmp'
    where:
      - {op: Equal, dtype: bool}
      - {op: [pattern.not_equal, pattern.not_not_equal], dtype: bool}
    does: It compares booleans with a floating-point instruction, which LLVM rejects.
