format: 1
backend: tvm-llvm
faults:
  - name: symbolic-dimension-meets-another-size
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'CodeGenVM cannot emit this Relax operator|emit_te now only supports Tensor that has ShapeExpr'
    where:
      - op: [pattern.bias_gelu_erf, pattern.conv_add_relu, pattern.layer_norm_decomposed, pattern.rms_norm_decomposed,
             pattern.skip_layer_norm, pattern.matmul_transpose_batchnorm, pattern.constant_folding,
             pattern.transpose_binary, pattern.add_zero, pattern.attention_decomposed, pattern.bias_softmax,
             pattern.expand_binary, pattern.matmul_add, pattern.matmul_batchnorm, pattern.qdq_matmul, pattern.times_one]
        symbolic: true
      - {op: pattern.expand_binary, runtime: shape}
      - op: &elementwise [Add, And, BitShift, BitwiseAnd, BitwiseOr, BitwiseXor, Concat, Div, Equal, Greater,
                          GreaterOrEqual, Less, LessOrEqual, Mod, Mul, Or, Pow, PRelu, Sub, Where, Xor]
        symbolic: true
      - {op: *elementwise, empty: true}
      - {op: [Conv, ConvTranspose], symbolic: true, constant: [W, B]}
      - op: [BatchNormalization, Gemm, If, InstanceNormalization, LayerNormalization, MatMul, MatMulInteger,
             RMSNormalization, RoiAlign]
        symbolic: true
      - {op: LRN, symbolic: true, attributes: {size: [2, 4]}}
    does: >-
      Where a symbolic dimension meets a size that it cannot prove equal, such as that of a constant bias or scale, the
      result gets a rank and no shape. That operator, or the next, is then never lowered. A declared length of 0
      is read as symbolic.
