format: 1
backend: tvm-llvm
faults:
  - name: symbolic-dimension-meets-another-size
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: "CodeGenVM cannot emit this Relax operator|emit_te now only supports Tensor that has ShapeExpr|'NoneType' object is not iterable"
    where:
      - op: [pattern.bias_gelu_erf, pattern.conv_add_relu, pattern.layer_norm_decomposed, pattern.rms_norm_decomposed,
             pattern.skip_layer_norm, pattern.matmul_transpose_batchnorm, pattern.constant_folding,
             pattern.transpose_binary, pattern.add_zero, pattern.attention_decomposed, pattern.bias_softmax,
             pattern.expand_binary, pattern.matmul_add, pattern.matmul_batchnorm, pattern.qdq_matmul, pattern.times_one]
        symbolic: true
      - {op: pattern.expand_binary, runtime: shape}
      - {op: pattern.sequence_mask}
      - {op: [pattern.conv_heads, pattern.relative_to_absolute, pattern.wavenet_gate], id: "*/symbolic=all/*"}
      - op: &elementwise [Add, And, BitShift, BitwiseAnd, BitwiseOr, BitwiseXor, Concat, Div, Equal, Greater,
                          GreaterOrEqual, Less, LessOrEqual, Mod, Mul, Or, Pow, PRelu, Sub, Where, Xor]
        symbolic: true
      - {op: *elementwise, empty: true}
      - {op: [Conv, ConvTranspose], symbolic: true, constant: [W, B]}
      - op: &matching [BatchNormalization, Gemm, If, InstanceNormalization, LayerNormalization, MatMul, MatMulInteger,
                       RMSNormalization, RoiAlign]
        symbolic: true
      - {op: LRN, symbolic: true, attributes: {size: [2, 4]}}
    does: >-
      Where a symbolic dimension meets a size that it cannot prove equal, such as that of a constant bias or scale, the
      result gets a rank and no shape. That operator, or the next, is then never lowered. A declared length of 0
      is read as symbolic, and so is the length of a Range whose limit comes from a Shape.

  - name: operand-without-a-shape
    outcome: error
    stage: [load, compile]
    versions: ">=0.27"
    message: "'NoneType' (has no len|object is not (iterable|subscriptable)|object has no attribute 'values')|Back optional access\
      |axis param is out of range|expects the input tensor to have known shape|emit_te now only supports Tensor that\
      |shape_of expects a tensor input, but received R.Shape\\(ndim|CodeGenVM cannot emit this Relax operator"
    where:
      - {op: pattern.runtime_slice_flatten}
      - {op: [pattern.bert_first_layer, pattern.bert_self_attention], runtime: ends}
    found_as:
      - [{op: Slice, runtime: [starts, ends, axes, steps]}, {}, {}]
      - [{op: *elementwise, symbolic: true}, {}, {}]
      - [{op: *elementwise, empty: true}, {}, {}]
      - [{op: *matching, symbolic: true}, {}, {}]
      - [{op: *matching, empty: true}, {}, {}]
      - [{op: [Conv, ConvTranspose, LRN], symbolic: true}, {}, {}]
    does: >-
      A Slice with operands that are fed gives a result without a shape, and so does a symbolic dimension, or a
      declared 0, that meets another size. Many operators read their operand's shape without asking whether it has one.

  - name: slice-with-computed-limits-is-not-clamped
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: pattern.relative_window, symbolic: true, when: 'length(q, 2) > centre'}
    wrong: length(got, -1) == 2 * length(q, 2) - 1 and item(got, size(got) - 1) == 0  # the end lies in the padding
    does: >-
      Where a start or an end is computed from a symbolic size, the importer takes both to lie within the axis. The
      result has end - start elements, even if the start is negative or the end is past the last.
    standard: A negative start counts from the back, and both limits are then clamped to the axis.

  - name: squeeze-after-unsqueeze-with-fed-axes-compiles-slowly
    outcome: timeout
    stage: compile
    versions: ">=0.27"
    where: {op: pattern.squeeze_unsqueeze, runtime: dropped, unless: {constant: added}}
    found_as: [[{op: Unsqueeze, runtime: axes}, {op: Squeeze, runtime: axes}, {}]]
    varies: true  # a faster processor may end in time
    does: Where the axes of both nodes are fed, compiling takes longer than the limit of 30 seconds.
    standard: The model is valid. ONNX sets no limit on time, so this breaks only the suite's own, `--worker-timeout`.
