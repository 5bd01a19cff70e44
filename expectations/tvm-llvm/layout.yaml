format: 1
backend: tvm-llvm
faults:
  - name: slice-1-read-as-inputs
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Cannot cast <class .NoneType.> to list of Expr'
    where: {op: Slice, version: 1}
    does: The importer knows only the form in which starts and ends are inputs.

  - name: slice-empty-range-rejected
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Input .Begin=.*is invalid for axis'
    where: {op: Slice, scenario: [forward, backward]}
    does: A range whose end lies before its start is an error, where it should be empty.

  - name: slice-negative-extent-allocated
    outcome: error
    stage: run
    versions: ">=0.27"
    message: 'std::bad_alloc|negative dimensions are not allowed'
    where:
      - {op: Slice, runtime: starts, scenario: [forward, stepped, backward]}
      - {op: Slice, symbolic: true, scenario: [forward, stepped, backward]}
      - {op: Slice, runtime: [starts, ends], when: size(expected) == 0}
      - {op: pattern.around_Slice, scenario: operands_from_symbolic_shape, when: size(expected) == 0}
    does: >-
      With operands fed at run time or a symbolic axis, an empty range or an extreme step gives a negative length, which
      it tries to allocate. If another length is 0 that succeeds, and the result has a negative dimension.

  - name: slice-largest-step-overflows
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: Slice, types: {Tind: int64}, attributes: {steps: [[max]]}}
    wrong: size(got) == 0
    does: Rounding the length up overflows for a step of INT_MAX, and the result is empty.
    standard: The slice holds the element at its start, however long the step.

  - name: slice-lowest-step-overflows
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'exceeds range of int64'
    where: {op: Slice, attributes: {steps: [[min]]}}
    does: It negates a step of INT_MIN.
