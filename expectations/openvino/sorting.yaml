format: 1
backend: openvino
faults:
  - name: topk-orders-ties-freely-with-dynamic-shapes
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: TopK, values: specials, symbolic: true, when: 'length(X, axis) > 16'}
      - {op: TopK, values: specials, runtime: K}
    wrong: output == 'Indices' and 0 <= got < length(X, axis) and any(got != 0) or got == expected
    does: With symbolic dimensions or a K fed at run time, equal values come in any order, such as index 15 before 2.
    standard: Of two equal values, that with the lower index comes first.

  - name: unsorted-unique-alone-is-zeros
    outcome: fail
    versions: ">=2026.5"
    where: {op: Unique, scenario: first_occurrence_alone}
    wrong: got == 0 and item(got, 0) == item(expected, 0)
    does: With sorted=0 and no output but Y, every element after the first is 0.
    standard: Y holds the unique values in the order of their first occurrence.

  - name: unique-of-constant-strings
    outcome: crash
    versions: ">=2026.5"
    stage: load
    where: {op: Unique, dtype: string, constant: X, values: specials}
    does: Reading the model dies of SIGSEGV.
    standard: Unique takes strings.

  - name: unique-of-an-empty-matrix
    outcome: error
    versions: ">=2026.5"
    stage: run
    message: 'Cannot get dims for non static shape'
    where: {op: Unique, empty: true}

  - name: unique-keeps-equal-slices-of-a-later-axis
    outcome: fail
    versions: ">=2026.5"
    message: '^wrong shape'
    where: {op: Unique, scenario: subtensors, when: axis % rank(X) > 0}
    wrong: >-
      output == 'Y' and size(got) > size(expected) and among(got, X) or output == 'indices' and size(got) >
      size(expected) and got < length(X, axis) or output == 'inverse_indices' and size(got) == size(expected) and
      max(got) > max(expected) or output == 'counts' and got >= 1 and sum(got) == sum(expected)
    does: >-
      Along any axis but the first, most equal slices are kept apart. Of 19 columns, 8 of them distinct, it returns 17.
    standard: With an axis, the unique subtensors along it are returned.
