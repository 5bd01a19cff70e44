format: 1
backend: tvm-llvm
faults:
  - name: pool-same-ignores-dilations
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: [AveragePool, LpPool], attributes: {auto_pad: [SAME_UPPER, SAME_LOWER]}, present: dilations}
    wrong: size(got) < size(expected) and (min(X) <= got <= max(X) and any(got != 0) or like(got, expected))
    found_as: [[{op: [AveragePool, LpPool], attributes: {auto_pad: [SAME_UPPER, SAME_LOWER]}, when: dilations > 1}]]
    does: The importer pads for the undilated kernel, so the output is too small.
    standard: SAME gives ceil(input / stride) positions, whatever the dilations.

  - name: maxpool-same-lower-rounds-down
    outcome: [fail, error]
    versions: ">=0.27"
    message: 'wrong shape|cannot make uint from negative value'
    where:
      op: MaxPool
      attributes: {auto_pad: SAME_LOWER, strides: [[3, 2], [2, 3]]}
      when: any([length(X, 2), length(X, 3)] % strides)
    wrong: among(got, X)
    found_as: [[{op: MaxPool, attributes: {auto_pad: SAME_LOWER}, when: strides > 1}]]
    does: With SAME_LOWER the importer pads for floor(input / stride) positions, and fails to compile where that is none.
    standard: SAME_UPPER and SAME_LOWER both give ceil(input / stride) positions.

  - name: max-pool-loses-minus-infinity
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where:
      op: [MaxPool, GlobalMaxPool]
      scenario: [minus_infinity, minus_infinity_by_rank]
      dtype: [float16, float32, float64]
    wrong: expected == -inf and got == lowest
    does: A window that holds only -inf gives the lowest finite number.
    standard: The output of each window is the maximum of its elements.

  - name: lppool-ceil-scales-short-windows
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where:
      - {op: LpPool, scenario: [ceil, dilated_ceil], attributes: {ceil_mode: 1}}
      - {op: LpPool, scenario: in_threes, attributes: {ceil_mode: 1, strides: [[2, 3]], pads: null, auto_pad: null}}
    wrong: expected < got <= 3 * expected
    does: It multiplies a mean by the size of the kernel, which is too much for a window that hangs over the end.
    standard: Each output is the Lp norm of the values in its window.

  - name: maxpool-has-no-indices
    outcome: error
    versions: ">=0.27"
    stage: load
    message: 'Missing outputs during conversion'
    where: [{op: MaxPool, present: Indices}, {op: MaxPool, blank: true}, {op: pattern.maxpool_quantize}]
    does: The importer makes only Y, and a general check of the number of outputs then fails.

  - name: maxunpool-misreads-pads
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: MaxUnpool, scenario: uneven_pads, when: pads > 0}
    wrong: among(got, X) or got == 0 and any(got != 0)
    does: The importer reads pads as a beginning and an end for each axis in turn.
    standard: pads lists all the beginnings, and then all the ends.

  - name: maxunpool-output-shape
    outcome: error
    versions: ">=0.27"
    stage: load
    message: "has no attribute 'tolist'"
    where: {op: MaxUnpool, present: output_shape}
    does: The importer treats the output_shape tensor as a numpy array.

  - name: maxunpool-symbolic-dimension
    outcome: error
    versions: ">=0.27"
    stage: load
    message: "'(Var|Add|Sub|Mul|FloorDiv)' object has no attribute 'value'"
    where: [{op: [MaxUnpool, pattern.around_MaxUnpool], symbolic: true}, {op: MaxUnpool, empty: true}]
    does: The importer reads each of X's dimensions as a constant.
