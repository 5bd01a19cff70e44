# Valid models that the GPU pipeline fails to lower or to schedule. Seen on an NVIDIA H200, with NVRTC 13.
format: 1
backend: tvm-cuda
faults:
  - name: gemv-rule-asserts-on-other-reductions
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: '^AssertionError$'
    where: [{op: ReduceLogSumExp}, {op: Sum, broadcast: true}]
    does: The rule for matrix-vector products takes up a fused reduction, and then asserts that it has such loops.

  - name: roialign-reduction-rule-asserts
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: '^AssertionError$'
    where: {op: RoiAlign, attributes: {sampling_ratio: [2, 3]}}
    does: The rule for reductions asserts that each step reads single elements, and this one reads a range.

  - name: grouped-conv-cross-thread-reduction
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Cross-thread reduction requires all the reduction-related loops to be the deepest'
    where: {op: Conv, scenario: [grouped, depthwise_multiplier, one_dimension]}
    does: The schedule of a small grouped convolution orders its loops in a way that a later pass rejects.

  - name: mean-to-a-scalar-not-factored
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'block_realize == old_block_realize_'
    where: [{op: ReduceMean, attributes: {keepdims: 0}}, {op: Mean, rank: 0}]
    does: Splitting the sum among threads fails an internal check where the mean is a scalar.

  - name: schedule-primitive-rejected
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: "An error occurred in the schedule primitive '(fuse|reorder)'"
    where: [{op: Mean, empty: true}, {op: MatMulInteger, id: "*/A:3x5/B:5/*"}]
    does: A default rule asks to fuse or to reorder loops, and the scheduler rejects the step.

  - name: buffer-used-before-its-definition
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Buffer \w+ is used before its definition'
    where: [{op: NonMaxSuppression}, {op: BatchNormalization, id: "*/X:1x3x1x1/*"}]
    does: A kernel refers to a buffer that it no longer declares. Which pass drops the declaration is not known.

  - name: groupnorm-symbolic-allocation
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Can only handle constant size stack allocation'
    where: {op: GroupNormalization, symbolic: true}
    does: The schedule puts a buffer of symbolic size inside the kernel.

  - name: constantofshape-runtime-shape-not-legalised
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: '^AssertionError$'
    where: {op: ConstantOfShape, runtime: input}
    does: The lowering of the broadcast that it imports to asserts that the shape is written out.

  - name: index-tuples-of-symbolic-length-not-legalised
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'emit_te now only supports Tensor that has ShapeExpr shape'
    where:
      - {op: GatherND, id: "*/symbolic=all/*"}
      - {op: ScatterND, scenario: empty_tuples}
    does: >-
      Where the last axis of the indices is symbolic, as the importer also takes one of size 0 to be, a step has an
      operand of unknown shape and cannot be lowered.
