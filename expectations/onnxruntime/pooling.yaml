format: 1
backend: onnxruntime
faults:
  - name: pool-same-ignores-dilations
    outcome: fail
    versions: ">=1.32"
    message: 'wrong (shape|value)'
    where:
      op: [AveragePool, MaxPool, LpPool]
      attributes: {auto_pad: [SAME_UPPER, SAME_LOWER]}
      present: dilations
    wrong: >-
      size(got) < size(expected) and (among(got, X) or output == 'Indices' or size(p) and like(got, expected) or
      size(count_include_pad) and min(X) <= got <= max(X) and any(got != 0))
    does: It pads for the undilated kernel, so the output is too small.
    standard: SAME gives ceil(input / stride) positions, whatever the dilations.
    found_as:
      - [{op: [AveragePool, MaxPool, LpPool], attributes: {auto_pad: [SAME_UPPER, SAME_LOWER]}, when: dilations > 1}]

  - name: max-pool-loses-minus-infinity
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where:
      - {op: GlobalMaxPool, scenario: minus_infinity, unless: {dtype: float16}}
      - {op: MaxPool, scenario: minus_infinity_by_rank, rank: [3, 5]}
    wrong: expected == -inf and got == lowest
    does: A window that holds only -inf gives the lowest finite number.
    standard: The output of each window is the maximum of its elements.

  - name: global-pool-no-channels
    outcome: error
    versions: ">=1.32"
    processor: {has: sse2}  # x86, for which it has a blocked layout
    stage: compile
    message: 'ReorderOutput.*invalid channel count'
    where: {op: [GlobalAveragePool, GlobalMaxPool], empty: true}
    does: With no channels, its rewrite to a blocked layout makes a node that its own shape inference rejects.
    found_as: [[{op: [AveragePool, MaxPool], empty: true}]]

  - name: maxunpool-blank-output-shape
    outcome: error
    versions: ">=1.32"
    stage: run
    message: 'input count mismatch'
    where: {op: MaxUnpool, blank: true}
    does: It takes an output_shape that is named "" for a third input, and then finds none.
