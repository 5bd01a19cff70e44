format: 1
backend: onnxoptimizer
faults:
  - name: pad-into-maxpool-loses-the-zeros
    outcome: fail
    blame: optimizer
    versions: ">=0.4.2"
    where:
      op: pattern.pad_maxpool
      scenario: ["", auto_pad]
      dtype: [float32, float64, int8]
      unless: [{edit: [expose, reuse]}, {runtime: [widths, fill]}]
    wrong: expected == 0 and got < 0
    does: fuse_pad_into_pool moves a Pad of zeros into MaxPool's own padding, so a window of negative data gives a negative result.
    standard: Pad's zeros are data and take part in the maximum. MaxPool's own padding does not.

  - name: pad-into-pool-ignores-ceil-mode
    outcome: fail
    blame: optimizer
    versions: ">=0.4.2"
    message: 'wrong shape'
    where: {op: pattern.pad_maxpool, scenario: ceil_mode}
    wrong: among(got, first)
    does: >-
      fuse_pad_into_pool folds the Pad whatever ceil_mode says. Windows that start in its margin then hold only the pool's
      own padding, and onnxruntime leaves them out.
    standard: Pad's margin is data, so such a window has a maximum. MaxPool's own padding takes no part in one.

  - name: pad-into-averagepool-counts-all-padding
    outcome: fail
    blame: optimizer
    versions: ">=0.4.2"
    where: {op: pattern.pad_averagepool, attributes: {count_include_pad: 0, pads: [[1, 1, 0, 0]]}}
    wrong: as_if(count_include_pad=1)
    does: fuse_pad_into_pool sets count_include_pad to 1, so the padding that AveragePool already had joins the divisor.
    standard: With count_include_pad=0 the pool's own padding is not counted.

  - name: pad-into-pool-ignores-auto-pad
    outcome: error
    blame: optimizer
    versions: ">=0.4.2"
    where: {op: [pattern.pad_averagepool, pattern.pad_maxpool], attributes: {auto_pad: SAME_UPPER}}
    stage: load
    message: 'op_type:(Average|Max)Pool.*Inferred shape and existing shape differ'
    does: fuse_pad_into_pool writes pads beside auto_pad, and the result changes shape.

  - name: equal-constants-merge-both-zeros
    outcome: fail
    blame: optimizer
    versions: ">=0.4.2"
    where:
      - op: pattern.twin_constants
        scenario: ""
        dtype: [float32, float64]
        attributes: {c: [[0]], d: [[0]]}
        unless: [{runtime: [c, d]}, {id: "*/swap=second:0,1"}]
      - {id: pattern.twin_constants-*/others/c=0/d=-0}
      - {op: pattern.twin_fills, unless: {id: "*/swap=z:0,1"}}
    wrong: got == -expected and (isinf(got) or got == 0)
    does: Initializers and tensor attributes are compared by value, so -0.0 is replaced by 0.0 and x / -0.0 changes sign.
    standard: Div follows IEEE 754, in which the sign of a zero divisor decides the sign of the infinity.

  - name: reshape-taken-for-idempotent
    outcome: error
    blame: optimizer
    versions: ">=0.4.2"
    where: {op: pattern.reshape_reshape, scenario: [copied_and_inferred, empty]}
    stage: load
    message: 'op_type:Reshape.*(Inferred shape and existing shape differ|Invalid position of 0)'
    does: eliminate_consecutive_idempotent_ops drops the first of two Reshapes, although a 0 in the second copies a size from it.

  - name: log-softmax-needs-an-axis
    outcome: error
    blame: optimizer
    versions: ">=0.4.2"
    where: {op: pattern.log_of_softmax, attributes: {axis: null}}
    stage: load
    message: "required undefined attribute 'axis'"
    does: fuse_consecutive_log_softmax reads Softmax's axis without asking whether it is there.

  - name: transpose-into-gemm-needs-a-perm
    outcome: error
    blame: optimizer
    versions: ">=0.4.2"
    where: {op: pattern.transpose_gemm, attributes: {first: null}}
    stage: load
    message: "required undefined attribute 'perm'"
    does: fuse_transpose_into_gemm reads Transpose's perm without asking whether it is there.

  - name: narrow-constants-cannot-be-hashed
    outcome: error
    blame: optimizer
    versions: ">=0.4.2"
    where: {op: [pattern.dequantize_matmul, pattern.relu_quantize], dtype: [int4, float8e4m3fn]}
    stage: load
    message: 'no supported data type: (17|22)'
    does: The hash by which equal constants are found throws on an int4 or float8 tensor, and the whole rewrite fails.
