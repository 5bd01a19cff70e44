format: 1
backend: onnxruntime
faults:
  - name: transpose-through-pad-ignores-axes
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong (shape|value)'
    where: {op: pattern.transpose_pad_axes, scenario: reordered}
    wrong: sum(among(got, first)) >= size(first)
    does: >-
      It pushes a Transpose through Pad by permuting the pads as if they listed every axis in order, whatever `axes` says.
      Other axes are then padded.
    standard: Each pad applies to the axis that stands at its position in `axes`.
    found_as:
      - [Transpose, {op: [Pad, CenterCropPad], present: axes}]
      - [DequantizeLinear, Transpose, {op: [Pad, CenterCropPad], present: axes}]

  - name: transpose-through-pad-gathers-missing-pads
    outcome: error
    stage: run
    versions: ">=1.32"
    blame: optimizer
    message: 'running Gather node.*indices element out of data bounds'
    where:
      - {op: pattern.transpose_pad_axes, scenario: some_axes}
      - {op: [pattern.around_Pad, pattern.around_CenterCropPad], scenario: transposes_axes}
    does: It permutes the pads with a Gather of two for each axis of the data, although `axes` names fewer.
    found_as: [[Transpose, {op: [Pad, CenterCropPad], present: axes}, {}]]

  - name: fused-matmul-by-vector-ignores-transpose
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where:
      - {op: pattern.transpose_matmul, id: '*/a:4x3/b:4/*'}
      - {op: pattern.attention_decomposed, id: '*/q:3/*swap=scores:0,1'}
    wrong: near(got, reshape(sum(reshape(a, [-1, size(b)]) * b, 1), [-1])) or like(got, expected) and size(q)
    does: >-
      It folds the Transpose into FusedMatMul's transA. Where the other operand is a vector, that reads the matrix as if
      it had been reshaped instead.
    standard: MatMul multiplies the transposed matrix by the vector, as numpy.matmul does.
    found_as: [[Transpose, {op: MatMul, when: rank(A) == 1 or rank(B) == 1}]]

  - name: gemm-transpose-fusion-drops-an-output
    outcome: error
    stage: compile
    versions: ">=1.32"
    blame: optimizer
    message: 'Failed to find node output or a constant initializer producing output'
    where: {op: pattern.transpose_gemm, id: '*/expose=product/*'}
    does: With Transposes on both sides of a Gemm, it folds in the one after it although the product is an output too.

  - name: relu-before-quantize-dropped-for-narrow-types
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.relu_quantize, scenario: higher_zero, dtype: [int4, float8e4m3fn]}
    wrong: x < 0 and got < 0 and near(got, maximum(x / scale, lowest), 0.5)
    does: It drops the Relu before a Quantize to int4 or float8e4m3fn with a zero point of 0, so negative results appear.
    standard: Relu gives 0 for a negative number, and 0 quantizes to the zero point.
    found_as: [[Relu, {op: QuantizeLinear, unless: {dtype: [int8, uint8, int16, uint16]}}]]

  - name: clamp-before-quantize-assumes-positive-scale
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: [pattern.relu_quantize, pattern.clip_quantize], scenario: negative_scale}
    wrong: abs(got - minimum(zero + abs(x / scale), highest)) <= 1 or abs(got - minimum(zero - x / scale, highest)) <= 1
    does: It drops a Relu or Clip before a Quantize whose scale is negative, where negative numbers do not saturate.
    standard: The clamped value is quantized as saturate(x / y_scale + y_zero_point), and the scale's sign is not restricted.
    found_as: [[{op: [Relu, Clip]}, {op: QuantizeLinear, when: y_scale < 0}]]

  - name: clip-before-quantize-dropped-within-epsilon
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.clip_quantize, scenario: tiny_scale}
    wrong: abs(got - minimum(maximum(zero - x / scale, lowest), highest)) <= 1
    does: >-
      It drops a Clip whose limits are within float32's epsilon of the quantized range, which with a tiny scale is many
      steps.
    standard: A value above Clip's max is replaced by it before it is quantized.
    found_as: [[Clip, {op: QuantizeLinear, when: abs(y_scale) < 2 ** -22}]]

  - name: double-qdq-merged-onto-one-grid
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.qdq_twice, scenario: [other_grid, other_range]}
    wrong: abs(got - expected) <= scale + next_scale
    does: >-
      It replaces two unlike QDQ pairs by one that spans the range which they share. Its scale may be that of neither, and
      the values are rounded once.
    standard: Each Quantize rounds to its own scale, so the result is a multiple of the second.
    found_as:
      - [QuantizeLinear, DequantizeLinear, QuantizeLinear, DequantizeLinear]
      - [QuantizeLinear, DequantizeLinear, Transpose, QuantizeLinear, DequantizeLinear]
      - [DequantizeLinear, Transpose, QuantizeLinear, DequantizeLinear, {}]  # it adds the first pair itself
    found_wrong: >-
      (x_scale_1 != x_scale_2 or x_zero_point_1 != x_zero_point_2) and abs(got - expected) <= abs(x_scale_1) + abs(x_scale_2)

  - name: qlinearconv-takes-input-channel-scales-for-output
    outcome: [fail, error]
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value|QLinearConv : filter (scale|zero point) shape invalid'
    where: {op: pattern.qdq_conv, scenario: per_channel, attributes: {axis: 1}}
    wrong: like(got, expected)
    does: It fuses weights that are dequantized along axis 1 into QLinearConv, which applies their scales along axis 0.
    standard: DequantizeLinear's scales run along its `axis`.
    found_as:
      - [{op: DequantizeLinear, when: size(x_scale) > 1 and (axis % rank(x) > 0 or rank(x_scale) > 1)}, Conv, QuantizeLinear]

  - name: float-weights-quantized-between-qdq
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.qdq_conv_float_weights, constant: w, unless: {id: '*/reuse=convolved/*'}}
    wrong: abs(got - expected) <= 2
    does: >-
      Its WeightBiasQuantization rounds the float weights of a Conv between Dequantize and Quantize to int8. Results that
      are clear of any tie come out a step away.
    standard: Conv uses its weights as they are given. Nothing in the model quantizes them.
    found_as:
      - [DequantizeLinear, {op: [Conv, ConvTranspose, Gemm], constant: [W, B, C]}, QuantizeLinear]
      - [DequantizeLinear, MatMul, {op: Add, constant: [A, B]}, QuantizeLinear]
    # The weights of Conv, Gemm or MatMul on 255 steps that span them and 0. The rounded bias may add one to the result.
    found_wrong: >-
      abs(got - answer(W=round(W / ((max(W * (W > 0)) - min(W * (W < 0))) / 255))
      * ((max(W * (W > 0)) - min(W * (W < 0))) / 255))) <= 1
      or abs(got - answer(B=round(B / ((max(B * (B > 0)) - min(B * (B < 0))) / 255))
      * ((max(B * (B > 0)) - min(B * (B < 0))) / 255))) <= 1
      or abs(got - answer(B_1=round(B_1 / ((max(B_1 * (B_1 > 0)) - min(B_1 * (B_1 < 0))) / 255))
      * ((max(B_1 * (B_1 > 0)) - min(B_1 * (B_1 < 0))) / 255))) <= 1

  - name: float-bias-rounded-between-qdq
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where:
      - op: [pattern.around_Conv, pattern.around_ConvTranspose]
        scenario: [qdq_uint8, qdq_int8]
        when: matters(B=round(B / (X_step * W_step)) * X_step * W_step)
      - op: pattern.around_Gemm
        scenario: [qdq_uint8, qdq_int8]
        when: matters(C=round(C / (A_step * B_step)) * A_step * B_step)
    wrong: >-
      as_if(B=round(B / (X_step * W_step)) * X_step * W_step) or as_if(C=round(C / (A_step * B_step)) * A_step * B_step)
    does: >-
      Its WeightBiasQuantization rounds the float bias of a Conv or a Gemm of dequantized operands to a multiple of the
      product of their scales. A result that lies close to a tie then comes out a step away.
    standard: The bias is added as it is given. Nothing in the model quantizes it.
    found_as:
      - [DequantizeLinear, DequantizeLinear, {op: [Conv, ConvTranspose, Gemm], constant: [B, C]}, QuantizeLinear]
      - [DequantizeLinear, DequantizeLinear, MatMul, {op: Add, constant: [A, B]}, QuantizeLinear]
    found_wrong: >-
      as_if(B=round(B / (x_scale_1 * x_scale_2)) * x_scale_1 * x_scale_2)
      or as_if(C=round(C / (x_scale_1 * x_scale_2)) * x_scale_1 * x_scale_2)
      or as_if(B_2=round(B_2 / (x_scale_1 * x_scale_2)) * x_scale_1 * x_scale_2)
      or as_if(A_2=round(A_2 / (x_scale_1 * x_scale_2)) * x_scale_1 * x_scale_2)

  - name: transpose-through-resize-ignores-axes
    outcome: [fail, error]
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong (shape|value)|running Gather node.*indices element out of data bounds|does not match the number of axes'
    where:
      - {op: pattern.transpose_resize_axes}
      - {op: pattern.around_Resize, scenario: transposes_axes}
    wrong: as_if(axes=[0, 1, 2, 3])
    does: >-
      It pushes a Transpose through Resize by permuting the scales as if they listed every axis in order. Other axes are
      then resized, and where `axes` names fewer, its Gather fails.
    standard: Each scale applies to the axis that stands at its position in `axes`.
    found_as:
      - [Transpose, {op: Resize, present: axes}]
      - [Transpose, {op: Resize, present: axes}, Shape, {op: [Gather, Unsqueeze, Concat]}]

  - name: transpose-through-cast-into-matmul-crashes
    outcome: crash
    stage: compile
    versions: ">=1.32"
    blame: optimizer
    message: SIGSEGV
    where: {op: pattern.transpose_cast_matmul}
    does: The process dies where a Cast lies between a Transpose of batch axes and a MatMul whose other operand has more axes.
    standard: MatMul broadcasts the batch axes of its operands, as numpy.matmul does.
    found_as: [[Transpose, Cast, MatMul], [Transpose, {op: MatMul, dtype: float16}]]  # for float16 it adds the Cast itself
