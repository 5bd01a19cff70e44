# Faults with tensors that have no elements. Seen on an NVIDIA H200, with NVRTC 13.
# `when` and `wrong` follow from the recorded symptoms and TVM's CUDA source. They have not been checked on a GPU.
format: 1
backend: tvm-cuda
faults:
  - name: empty-grid-launches-one-block
    outcome: [error, crash]
    stage: run
    versions: ">=0.27"
    message: 'cudaErrorIllegalAddress|SIGABRT'
    where:
      - op: [ArgMax, ArgMin, AveragePool, CumSum, GlobalAveragePool, GlobalLpPool, Hardmax, InstanceNormalization,
             LayerNormalization, LogSoftmax, LpPool, LRN, Mean, MeanVarianceNormalization, ReduceL1, ReduceL2,
             ReduceLogSum, ReduceMean, ReduceSum, ReduceSumSquare, RMSNormalization, Softmax, TopK]
        empty: true
      - {op: MaxRoiPool, scenario: no_regions}
      - {op: Slice, id: "*/ranks/data:1x1/*"}
      - {op: Tile, attributes: {repeats: [[0, 2]]}}
    does: >-
      For an empty result the runtime raises a grid of 0 blocks to 1, and these kernels do not check their block's
      index. The GPU reports an illegal address. If an input that is fed has elements, that error aborts the
      process.
    standard: A dimension may be 0, and the result is then an empty tensor.

  - name: expand-runtime-shape-reads-an-empty-input
    outcome: crash
    stage: run
    versions: ">=0.27"
    message: 'SIGABRT'
    where: {op: Expand, empty: true, runtime: shape, attributes: {shape: [[1, 4]]}}
    does: >-
      A shape that is fed at run time is taken as the output's, so four elements are read from an input that has none.
      The illegal address aborts the process.
    standard: The broadcast goes both ways, so [0, 1] with the shape [1, 4] gives an empty [0, 4].

  - name: unsqueeze-reads-the-shape-of-a-scalar
    outcome: crash
    stage: run
    versions: ">=0.27"
    message: 'SIGABRT'
    where: {op: Unsqueeze, rank: 0, runtime: axes}
    does: >-
      With axes fed at run time, a kernel takes an element of the input's shape, which for a scalar has none. The
      illegal address aborts the process.
    standard: A dimension of 1 is inserted at each of the axes, whatever the input's rank.

  - name: empty-reduction-gives-the-finite-extreme
    outcome: fail
    versions: ">=0.27"
    where:
      op: [ReduceMax, ReduceMin]
      dtype: [float16, float32, float64]
      empty: true
      when: isinf(expected)
      unless: {runtime: axes}
    wrong: isinf(expected) and got == sign(expected) * highest
    does: The max of no elements is the lowest finite number, and the min the highest.
    standard: Reduction over an empty set of values yields minus infinity for a max, and plus infinity for a min.

  - name: empty-result-divides-by-zero
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: '[Dd]ivide by zero'
    where: [{op: [Pad, Slice, Split, Tile]}, {op: CumSum, empty: true}]
    does: Lowering the loops over an empty result divides an index by the length 0 of an inner axis.

  - name: concat-empty-part-not-simplified
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'The padding factor .* is not divisible'
    where: {op: Concat, empty: true}
    does: The importer reads a dimension of 0 as symbolic, and the analysis of the fused index fails a check of its own.

  - name: constantofshape-empty-result
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Invalid DLTensor file format'
    where: {op: ConstantOfShape, attributes: {input: [[2, 0, 3]]}}
    does: It folds to a constant of the shape [2, 0, 3], which TVM's own reader of serialised tensors rejects.

  - name: slice-negative-extent-exhausts-memory
    outcome: error
    stage: run
    versions: ">=0.27"
    message: 'cudaErrorMemoryAllocation'
    where: {op: Slice, runtime: starts, scenario: [forward, stepped, backward]}
    does: >-
      With operands fed at run time, an empty range or an extreme step gives a negative length, which it tries to
      allocate.
