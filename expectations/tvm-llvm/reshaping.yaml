format: 1
backend: tvm-llvm
faults:
  - name: reshape-runtime-shape
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Reshape requires the input new shape to be Shape'
    where:
      - {op: Reshape, runtime: shape}
      - {op: pattern.reshape_reshape, runtime: first}
      - {op: pattern.reshape_reshape, runtime: second}
      - {op: pattern.reshape_to_gathered_shape, runtime: index}
      - {op: pattern.around_Reshape, scenario: [operands_from_shape, operands_from_symbolic_shape]}
    does: The importer hands a shape that is fed at run time to Relax as a tensor, without converting it.

  - name: squeeze-all-axes-of-empty-tensor
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'CodeGenVM cannot emit this Relax operator'
    where:
      - {op: Squeeze, empty: true, attributes: {axes: null}}
      - {op: Squeeze, symbolic: true, attributes: {axes: null}}
    does: A squeeze of all axes is never lowered where one is symbolic, as the importer also takes one of size 0 to be.

  - name: expand-symbolic-input
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "'(Var|Add|Sub|Mul|FloorDiv)' object has no attribute 'value'"
    where:
      - {op: Expand, constant: shape, symbolic: true}
      - {op: Expand, constant: shape, empty: true}
      - {op: [pattern.expand_binary, pattern.fill_like], symbolic: true}
    does: With a constant shape, the importer takes each dimension of the input for a number. It reads 0 as symbolic.

  - name: expand-runtime-shape-of-no-elements
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "'Var' object has no attribute 'value'"
    where: {op: Expand, runtime: shape, attributes: {shape: [[]]}}
    does: The importer reads the length 0 of `shape` as symbolic, and then takes it for a number.

  - name: empty-runtime-list-called-dynamic
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'requires a statically known axes length|Dynamic Tile requires known input rank and repeats length'
    where:
      - {op: [Squeeze, Unsqueeze], runtime: axes, attributes: {axes: [[]]}}
      - {op: Tile, runtime: repeats, attributes: {repeats: [[]]}}
    does: The importer reads the declared length 0 as symbolic, and then rejects the list for having no known length.

  - name: expand-to-zero-called-invalid
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Invalid target dimension 0'
    where: {op: Expand, scenario: empty, constant: shape}
    does: It rejects the broadcast of 1 to 0 as an invalid model.

  - name: expand-runtime-shape-one-way
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where:
      - {op: Expand, runtime: shape, attributes: {shape: [[1, 4], [1, 1], [2, 1, 6], [1, 1, 1, 1]]}}
      - {op: pattern.expand_binary, runtime: shape, attributes: {shape: [[1, 1]]}}
    wrong: among(got, first) or size(first) == 0 or size(x) and like(got, expected)
    found_as: [[{op: Expand, runtime: shape, when: second == 1}]]
    does: A shape that is fed at run time is taken as the output's, so a 1 in it cuts the input's dimension to 1.
    standard: The broadcast goes both ways, and the output's shape differs "when some dimensions in shape is equal to 1".

  - name: expand-runtime-shape-shorter
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'broadcast_to expects the input shape to have the number of ndim'
    where: {op: Expand, scenario: shorter_shape, runtime: shape}
    does: A shape that is fed at run time is taken as the output's, so it cannot be shorter than the input's.

  - name: spacetodepth-ignores-mode
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where: {op: SpaceToDepth, attributes: {mode: CRD}, when: matters(mode='DCR')}
    wrong: as_if(mode='DCR')
    does: The importer does not read `mode`, so the order is always DCR.
    standard: With mode=CRD the function body permutes by [0, 1, 3, 5, 2, 4], which keeps each channel's blocks together.

  - name: empty-transpose-becomes-a-reshape-to-zero
    outcome: error
    stage: compile
    tier: full  # with optimize=on no case of the standard tier shows it
    versions: ">=0.27"
    message: 'Index \d+ out of bounds|convertible from the old shape|Var \w+ is not defined'
    where: {op: pattern.empty_slice_transposed}
    found_as: [[{op: Transpose, when: size(first) == 0}, {}, {}]]
    does: It turns the Transpose of an empty tensor into a reshape, in which Relax reads a 0 as "keep the input's length".

  - name: reshape-to-zero-copies-the-length
    outcome: [fail, error]
    tier: full
    versions: ">=0.27"
    message: 'wrong shape|Index \d+ out of bounds|The type is not populated|convertible from the old shape'
    where:
      - {op: [DepthToSpace, Flatten, MaxUnpool, SpaceToDepth, SplitToSequence], empty: true, constant: all}
      - {op: [Hardmax, LogSoftmax, Softmax], version: [1, 11], empty: true, constant: all}
    found_as:
      - [{op: [DepthToSpace, Flatten, MaxUnpool, SpaceToDepth, SplitToSequence], when: size(first) == 0}]
      - [{op: [Hardmax, LogSoftmax, Softmax], version: [1, 11], when: size(first) == 0}]
    does: >-
      TVM reshapes to lengths that it has worked out, and Relax reads a 0 among them as "keep the input's". So an
      empty constant of the shape [0, 3, 4] is flattened to [0, 0], and other models fail.
    standard: Flatten's second length is the product of the lengths from `axis` on. An empty tensor is a valid input.
  - name: gathernd-takes-an-unknown-rank-for-zero
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'the second input shape at dim 0 is T.int64\(0\), which are not broadcastable'
    where: {op: pattern.squeeze_then_gather, symbolic: true}
    does: A Squeeze of all axes leaves the rank unknown where a size is symbolic, and GatherND then counts no axes.
