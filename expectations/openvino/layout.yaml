format: 1
backend: openvino
faults:
  - name: pad-ignores-a-run-time-value
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: [pattern.transpose_pad, pattern.transpose_pad_axes], runtime: fill}
      - {op: Pad, runtime: constant_value, unless: [{runtime: pads}, {dtype: string}], when: constant_value != 0}
    wrong: got == 0 and (expected == constant_value or expected == fill)
    does: When constant_value is fed at run time, it pads with 0.
    standard: It pads with constant_value.

  - name: slice-dies-on-run-time-axes
    outcome: crash
    versions: ">=2026.5"
    message: SIGSEGV
    where:
      - {op: [pattern.gathers_to_split, pattern.slice_slice, pattern.transpose_slice], runtime: [axes, next_axes]}
      - {op: Slice, runtime: axes, unless: {runtime: starts}}
    does: With Slice's axes fed at run time, running dies of SIGSEGV.
    standard: axes is an input like any other.

  - name: pad-loses-negative-zero
    outcome: fail
    versions: ">=2026.5"
    where: {op: Pad, dtype: float32, scenario: special_constants, id: ["*value=-0/*"]}
    wrong: expected == 0 and got == 0
    does: A constant of -0.0 pads with 0.0.
    standard: It pads with the given constant.

  - name: pad-removes-more-than-its-data
    outcome: crash
    versions: ">=2026.5"
    stage: run
    varies: true
    where: {op: Pad, scenario: removing_padding}
    does: Padding three elements by [-4, 2] damages the heap, and the process dies.
    standard: Negative pads remove elements. In ONNX's tests of version 25, one removes the other end's padding too.

  - name: expand-mishandles-empty-shapes
    outcome: [fail, crash]
    versions: ">=2026.5"
    message: 'wrong (value|shape)|SIG'
    where:
      - {op: Expand, scenario: empty, constant: shape, when: rank(input) == size(shape) and shape == 0}
      - {op: Expand, attributes: {shape: [[]]}, rank: 0, constant: shape}
    wrong: among(got, input) or size(input) == 0
    does: >-
      Expanding [1, 3] by [0, 3] gives [1, 3], and [0, 1] by [0, 4] dies of SIGFPE. By the shape [], a scalar becomes
      [1].
    standard: The shapes broadcast, which gives [0, 3], [0, 4] and the input itself.

  - name: flatten-copies-an-axis-for-zero
    outcome: fail
    versions: ">=2026.5"
    message: '^wrong shape'
    where: {op: Flatten, when: 'length(expected, 0) == 0 and length(input, 0) != 0'}
    wrong: size(got) == 0
    does: Flattening [2, 0, 3] at axis 2 gives [2, 0].
    standard: The dimensions are the products before and from the axis, so [0, 3].

  - name: spacetodepth-ignores-its-mode
    outcome: fail
    versions: ">=2026.5"
    where: {op: SpaceToDepth, attributes: {mode: CRD}, when: matters(mode='DCR')}
    wrong: as_if(mode='DCR') or near(got, answer(mode='DCR'), 1e-3)
    does: It orders the blocks as for DCR.
    standard: With CRD the order is column, row, depth.

  - name: empty-axes-are-not-none
    outcome: fail
    versions: ">=2026.5"
    message: '^wrong shape'
    where: {op: [Squeeze, Unsqueeze], attributes: {axes: [[]]}}
    wrong: reshape(got, shape(expected)) == expected
    does: With an empty list of axes, the output has one axis fewer from Squeeze and one more from Unsqueeze.
    standard: Only the listed axes are removed or inserted.

  - name: expand-of-an-empty-axis
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'cannot be broadcasted \(numpy mode\)'
    where: {op: Expand, scenario: empty}

  - name: expand-by-an-empty-run-time-shape
    outcome: error
    versions: ">=2026.5"
    stage: run
    message: 'Broadcast target_shape has smaller rank 0'
    where: {op: Expand, attributes: {shape: [[]]}, runtime: shape}

  - name: strings-meet-a-numeric-constant
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'element_type\.hpp:\d+:\s+Unknown type'
    where: {op: [CenterCropPad, Pad, Trilu], dtype: string}

  - name: expand-of-strings-to-a-run-time-shape
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'ConvertBroadcast3[\s\S]*Unknown type'
    where: {op: Expand, dtype: string}

  - name: pad-of-a-scalar
    outcome: error
    versions: ">=2026.5"
    stage: [compile, run]
    message: 'incorrect number of input/output dimensions|has not compiled executor'
    where: {op: Pad, scenario: scalar}

  - name: pad-2-of-a-value-that-is-not-finite
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'assigned value out of range'
    where: {op: Pad, version: 2}

  - name: pad-of-no-axes
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Indices rank and data rank are required to be equal'
    where: {op: Pad, attributes: {axes: [[]]}}

  - name: slice-narrows-its-step-to-zero
    outcome: error
    versions: ">=2026.5"
    stage: run
    message: 'Step must be non-zero'
    where: {op: Slice, runtime: steps, when: int32(steps) == 0}

  - name: folded-reshape-with-allowzero
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Requested output shape \S+ is incompatible with input shape'
    where: {op: Reshape, scenario: allowzero_folded}

  - name: split-into-uneven-parts
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'must be evenly divisible|The split number is invalid'
    where: {op: Split, present: num_outputs}

  - name: trilu-of-an-extreme-diagonal
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Argument shapes are inconsistent'
    where: {op: Trilu, scenario: far_diagonals}
