format: 1
backend: tvm-llvm             # as given to --backend, with or without options; a file may go by its name alone
faults:
  - name: isinf-ignores-detect
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: IsInf, attributes: {detect_negative: 0}, values: [specials, infinities]}
      - {op: IsInf, attributes: {detect_positive: 0}, values: [specials, infinities]}
    does: The importer ignores both attributes, so every infinity is true.
    standard: With detect_negative=0 negative infinity maps to false, and likewise for detect_positive.
