format: 1
backend: openvino
faults:
  - name: topk-orders-ties-freely-with-dynamic-shapes
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: TopK, values: specials, symbolic: true}
      - {op: TopK, values: specials, runtime: K}
    does: With symbolic dimensions or a K fed at run time, equal values come in any order, such as index 15 before 2.
    standard: Of two equal values, that with the lower index comes first.

  - name: unsorted-unique-alone-is-zeros
    outcome: fail
    versions: ">=2026.5"
    where: {op: Unique, scenario: first_occurrence_alone}
    does: With sorted=0 and no output but Y, every element after the first is 0.
    standard: Y holds the unique values in the order of their first occurrence.

  - name: unique-of-constant-strings
    outcome: crash
    versions: ">=2026.5"
    stage: load
    where: {op: Unique, dtype: string, constant: X, values: specials}
    does: Reading the model dies of SIGSEGV.
    standard: Unique takes strings.
