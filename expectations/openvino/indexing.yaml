format: 1
backend: openvino
faults:
  - name: gather-of-nothing-divides-by-zero
    outcome: crash
    versions: ">=2026.5"
    message: SIGFPE
    where:
      - {op: Gather, empty: true}
      - {op: Compress, attributes: {condition: [[]]}}
      - {op: Compress, empty: true}
      - {op: NegativeLogLikelihoodLoss, empty: true}
    does: With empty data or indices, compiling dies of SIGFPE.
    standard: The output is an empty tensor.

  - name: strings-damage-the-heap
    outcome: [fail, crash]
    versions: ">=2026.5"
    varies: true
    where:
      - op: [DepthToSpace, Identity, OneHot, Slice, SpaceToDepth, Split]
        dtype: string
        unless: [{op: Identity, constant: input}, {empty: true}, {op: Slice, when: size(expected) == 0}]
      - {op: [Expand, Tile], dtype: string, constant: all}
    wrong: got == '' or size(split) and among(got, input)
    does: >-
      The process dies with "free(): invalid pointer" or of SIGSEGV, or the strings come back empty. Split may also
      return them in other places.
    standard: These operators only move the strings.

  - name: nonzero-of-a-scalar-has-a-row
    outcome: fail
    versions: ">=2026.5"
    message: ^wrong shape
    where: {op: NonZero, rank: 0}
    wrong: length(got, 0) == 1 and size(got) == length(expected, 1) and got == 0
    does: The indices of a scalar have the shape [1, N].
    standard: For a scalar the shape is [0, N].

  - name: moved-data-is-flushed
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: ReverseSequence, dtype: bfloat16, values: subnormals}
      - {op: [Trilu, Where], dtype: bfloat16, values: subnormals}
    wrong: abs(expected) < tiny and got == 0
    does: Subnormal bfloat16 numbers come back as zero.
    standard: The operator only moves its data.

  - name: scatternd-ignores-empty-index-tuples
    outcome: fail
    versions: ">=2026.5"
    where: {op: ScatterND, scenario: empty_tuples}
    wrong: got == data
    does: With indices whose last dimension is 0, the output does not have the updates.
    standard: An empty index tuple names the whole tensor.

  - name: float8-loses-negative-zero
    outcome: fail
    versions: ">=2026.5"
    where:
      - op: [TensorScatter, Pad]
        dtype: [float8e4m3fn, float8e5m2]
        when: expected == 0 and signbit(expected)
        unless: {op: Pad, dtype: float8e4m3fn, values: every_value}
      - {op: Scan, dtype: float8e4m3fn, scenario: '', when: first == 0 and signbit(first)}
    wrong: expected == 0 and got == 0
    does: In float8, -0.0 comes back as 0.0.
    standard: The operator only moves its data.

  - name: gatherelements-needs-indices-as-wide-as-its-data
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: '`data` and `indices` must have equal or intersecting dimensions'
    where: {op: GatherElements, scenario: smaller_indices}

  - name: four-bit-data-is-garbled-when-moved
    outcome: [fail, crash]
    versions: ">=2026.5"
    varies: true
    where:
      - {op: [Identity, TensorScatter, Transpose], dtype: float4e2m1}
      - {op: Identity, dtype: [int4, uint4], runtime: input, empty: false}
      - {op: Pad, dtype: int4, constant: data}
    wrong: highest == 6 and among(got, [-1, 3])    # the halves of a byte of poison, as float4e2m1
    does: The process dies of a damaged heap, or the output comes back unwritten.
    standard: The operator only moves its data.

  - name: tensorscatter-garbles-its-indices-on-float4
    outcome: error
    versions: ">=2026.5"
    stage: run
    message: 'indices contain values that points to non-existing data tensor element'
    varies: true
    where: {op: TensorScatter, dtype: float4e2m1}
