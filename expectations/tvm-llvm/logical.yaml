format: 1
backend: tvm-llvm
faults:
  - name: isinf-ignores-detect
    outcome: fail
    versions: ">=0.27"
    where: {op: IsInf, when: isinf(X) and not expected}
    wrong: isinf(X)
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

  - name: equal-to-the-lowest-integer-folded
    outcome: fail
    tier: full
    versions: ">=0.27"
    where: {op: Equal, dtype: int32, id: "*/A:scalar/B:scalar/constant=A", values: specials}
    wrong: A == -2 ** 31 and not got
    does: Where A is the scalar constant -2147483648, the result is false even for the same B.
    standard: The result is that of comparing A and B for equality.
