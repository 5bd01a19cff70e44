format: 1
backend: onnxruntime
faults:
  - name: qlinearadd-rounds-after-the-zero-point
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.qdq_add, scenario: ties}
    wrong: got == round((a + b) / y_scale + y_zero)
    does: The fused kernel adds the zero point before it rounds. With an odd one, every tie goes the other way.
    standard: QuantizeLinear rounds x / y_scale to the nearest even, and then adds the zero point.
    found_as:
      - [DequantizeLinear, Add, {op: QuantizeLinear, when: abs(x / y_scale) % 1 == 0.5 and y_zero_point % 2 == 1}]

  - name: qlinearmul-rounds-after-the-zero-point
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.qdq_mul, scenario: odd_zero_point}
    wrong: got == round(a * b / y_scale + y_zero)
    does: The fused kernel adds the zero point before it rounds. With an odd one, every tie goes the other way.
    standard: QuantizeLinear rounds x / y_scale to the nearest even, and then adds the zero point.
    found_as:
      - [DequantizeLinear, Mul, {op: QuantizeLinear, when: abs(x / y_scale) % 1 == 0.5 and y_zero_point % 2 == 1}]
    found_wrong: abs(got - expected) == 1 or near(abs(got - expected), abs(y_scale))

  - name: dequantize-repeated-as-uint8
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where:
      - {op: pattern.dequantize_reshape}
      - op: [pattern.around_MaxPool, pattern.around_Reshape, pattern.around_Slice, pattern.around_Squeeze,
             pattern.around_Transpose, pattern.around_Unsqueeze]
        opset: 19
        scenario: dq_int8_no_zero_point
        when: expected < 0
    wrong: expected < 0 and got == 0
    does: >-
      It puts a Quantize and a Dequantize behind a node that only moves dequantized data. Before opset 21, with no zero
      point, that pair is of uint8, so negative numbers become 0.
    standard: An absent zero point is 0, and Reshape changes no value.
    found_as:
      - [{op: DequantizeLinear, version: [10, 13, 19], unless: [{present: x_zero_point}, {dtype: uint8}]}]
      - [{op: DequantizeLinear, version: [10, 13, 19], unless: [{present: x_zero_point}, {dtype: uint8}]},
         {op: [Transpose, MaxPool, Slice, Squeeze, Unsqueeze]}]
      - [{op: DequantizeLinear, version: [10, 13, 19], unless: [{present: x_zero_point}, {dtype: uint8}]},
         {op: MatMul, when: rank(A) > 2 and A < 0}, Add]  # to make a Gemm, it adds the Reshape itself

  - name: int8-pair-made-uint8-keeps-output-dtype
    outcome: error
    stage: compile
    versions: ">=1.32"
    processor: {has: sse2}  # x86, where it prefers uint8
    message: 'output_dtype INT8 does not match y_zero_point type UINT8'
    where: {op: pattern.qdq_reshape, opset: 21}
    does: >-
      It turns an int8 pair of Quantize and Dequantize into uint8, and leaves output_dtype as it is. From opset 21 it sets
      that attribute itself, in the pair that it puts behind a Reshape, Transpose, Slice or MaxPool.
    found_as: [[{op: [QuantizeLinear, DequantizeLinear], dtype: int8}, {}]]

  - name: quantize-repeated-for-another-type
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: >-
      Type \(tensor\(\w+\)\) of output arg \(\S+\) of node \(\S*\) does not match expected type \(tensor\(b?float\w*\)\)|of
      operator \(DequantizeLinear\) in node \(\S+_dq\w*\) is invalid
    where: {op: pattern.reshape_quantize}
    does: >-
      It puts a Quantize and a Dequantize before a node that only moves the data of a Quantize. Where the scale has
      another type than the data, that pair is ill-typed.
    found_as: [[{op: QuantizeLinear, unless: {version: [10, 13, 19, 21]}}, {}]]

  - name: transpose-through-qdq-rounds-a-shared-value
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value at \d+ of \d+ elements in '
    where: {op: pattern.transpose_qdq_shared}
    wrong: output == 'kept' and got == maximum(round(-x / scale), 0) * scale
    does: >-
      Where a Transpose before a Quantize reads a value that is also an output, or that a subgraph reads, that value
      comes back quantized.
    standard: A node's output is what the node computes, whatever later nodes do with it.
    found_as: [[Transpose, QuantizeLinear, DequantizeLinear, {}]]
    found_wrong: >-
      reshape(any(near(reshape(got, [-1, 1]) / y_scale, round(reshape(got, [-1, 1]) / y_scale), 0.002), 1), shape(got))

  - name: dequantize-repeated-before-a-subgraph-aborts
    outcome: crash
    stage: compile
    versions: ">=1.32"
    blame: optimizer
    message: SIGABRT
    where: {op: pattern.dequantize_transpose_if}
    does: Where a subgraph reads the Transpose of a dequantized value, an index check fails while the session is created.
    standard: A subgraph may read any value of the graph around it.
    found_as:
      - [DequantizeLinear, If]
      - [DequantizeLinear, {op: [Transpose, MaxPool, Slice, Squeeze, Unsqueeze]}, If]

  - name: integer-matmul-fusion-scales-the-bias
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.integer_matmul_rescaled, scenario: scale_per_row}
    wrong: near(got, expected + bias * (a_scale - 1))
    does: With a scale for each row, the fused MatMulIntegerToFloat adds the bias first and then scales the sum.
    standard: The bias is added to the scaled product.
    found_as: [[MatMulInteger, Cast, {op: Mul, broadcast: true}, Add]]

  - name: integer-matmul-fusion-drops-rank
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong shape'
    where: {op: pattern.integer_matmul_rescaled, scenario: scale_of_higher_rank}
    wrong: near(got, expected)
    does: The fused MatMulIntegerToFloat has the shape of the product, even where a scale has more axes.
    standard: Mul broadcasts, so the result has the axes that only the scale has.
    found_as: [[MatMulInteger, Cast, {op: [Mul, Add], broadcast: true}]]

  - name: integer-matmul-takes-any-scales-for-columns
    outcome: [fail, error]
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value|running (MatMulIntegerToFloat|QLinearMatMul|QGemm) node'
    where: {op: pattern.dequantize_both_matmul, attributes: {axis: 0}}
    wrong: as_if(axis=1)
    does: >-
      It fuses a product of dequantized matrices whatever their scales run along. The kernel applies those of the second
      to its columns, and fails if their number does not fit.
    standard: DequantizeLinear's scales run along its `axis`.
    found_as:
      - [{op: DequantizeLinear, when: size(x_scale) > 1}, DequantizeLinear, {op: [MatMul, Gemm]}]
      - [{op: DequantizeLinear, when: size(x_scale) > 1}, DequantizeLinear, {op: [MatMul, Gemm]}, QuantizeLinear]

  - name: qgemm-ignores-the-bias-scale
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.qdq_gemm, scenario: other_bias_scale}
    wrong: as_if(c_scale=a_scale * b_scale)
    does: It fuses a Gemm of dequantized operands into QGemm, which gives the bias the product of the other two scales.
    standard: Each DequantizeLinear multiplies by its own scale.
    found_as:
      - [{op: DequantizeLinear, dtype: int32}, {op: Gemm, present: C}]
      - [{op: DequantizeLinear, dtype: int32}, {op: Gemm, present: C}, QuantizeLinear]
    found_wrong: as_if(x_scale_3=x_scale_1 * x_scale_2)

  - name: qlinearsoftmax-truncates-the-reciprocal-scale
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where:
      - {op: pattern.qdq_softmax, scenario: ''}
      - {op: pattern.around_Softmax, scenario: [qdq_uint8, qdq_int8]}
    wrong: as_if(y_scale=1 / floor(1 / y_scale)) or as_if(output_step=1 / floor(1 / output_step))
    does: The fused kernel multiplies by the whole part of 1 / y_scale, so with a scale of 0.0346 a share of 1 gives 28.
    standard: QuantizeLinear rounds x / y_scale, here 28.9, to the nearest.
    found_as:
      - [DequantizeLinear, Softmax, {op: QuantizeLinear, when: 1 / y_scale % 1 > 0}]
      - [DequantizeLinear, Transpose, Softmax, {op: QuantizeLinear, when: 1 / y_scale % 1 > 0}]
    found_wrong: as_if(y_scale=1 / floor(1 / y_scale))

  - name: qlinear-fusions-take-several-scales
    outcome: error
    stage: [compile, run]
    versions: ">=1.32"
    message: >-
      (?i)(QLinear\w+).*(Scale and Zero-point must be a scalar|(scale|zero.point) must be a scalar or 1D tensor of size 1)
    where:
      - {op: pattern.qdq_leaky_relu, scenario: per_axis}
      - op: [pattern.around_AveragePool, pattern.around_GlobalAveragePool, pattern.around_LeakyRelu,
             pattern.around_Sigmoid, pattern.around_Where]
        scenario: qdq_uint8_per_axis
    does: >-
      It fuses a node between Dequantize and Quantize whose scales are per axis or per block, into a kernel that takes
      only one. So it does with LeakyRelu, Sigmoid, Where, the average pools and the result of Conv.

  - name: qlinear-fusions-ignore-output-dtype
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: >-
      Optype \(QLinear\w+\) bound to different types \(tensor\(int8\) and tensor\(uint8\)|Type \(tensor\(int8\)\) of output
      arg \S+ of node \S+ does not match expected type \(tensor\(uint8\)\)
    where: {op: pattern.qdq_leaky_relu, dtype: int8}
    does: Where a Quantize has output_dtype and no zero point, the fused node gets a zero point of uint8.

  - name: qlinearaveragepool-gets-dilations
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'Unrecognized attribute: dilations for operator QLinearAveragePool'
    where: {op: pattern.qdq_averagepool, present: dilations}
    does: It copies the attributes of AveragePool to a fused node that does not know dilations.

  - name: qlinear-fusions-take-float16-scales
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: "Type 'tensor\\(b?float16\\)' of input parameter \\S+ of operator \\(QLinear(Concat|Where)\\)"
    where: {op: pattern.qdq_concat, dtype: float16}
    does: It fuses a Concat between Dequantize and Quantize with float16 scales, into a node that takes only float32.

  - name: qdq-dropped-around-a-node-that-lacks-the-type
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: "Type 'tensor\\((u?int\\d+|float8\\w+)\\)' of input parameter \\S+ of operator \\((MaxPool|ReduceM(in|ax))\\)"
    where: {op: pattern.qdq_maxpool, scenario: narrow_types}
    does: >-
      It drops the Dequantize and the Quantize around MaxPool or ReduceMin, which then gets a type that its version lacks.
    found_as: [[DequantizeLinear, MaxPool]]

  - name: clip-quantize-fusion-rejects-type
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'Unexpected data type for QuantizeLinear input y_zero_point'
    where: {op: pattern.clip_quantize, scenario: narrow_types}
    does: For a 4-bit or float8 zero point the fusion of Clip into Quantize throws, where it could leave the two nodes.

  - name: weights-made-uint8-twice
    outcome: error
    stage: compile
    versions: ">=1.32"
    processor: {has: [avx2, fma]}  # it heeds the switch on all of these, with VNNI or without
    blame: optimizer
    message: 'AddInitializedOrtValue Attempt to replace the existing tensor'
    where: {op: pattern.dequantize_shared_weights}
    does: >-
      With session.x64quantprecision, it converts int8 weights once for each reader of their Dequantize, and gives every
      copy the same name.
    found_as: [[{op: DequantizeLinear, dtype: int8}, {}]]

  - name: weights-made-uint8-get-one-zero-point
    outcome: error
    stage: run
    versions: ">=1.32"
    processor: {has: [avx2, fma]}  # it heeds the switch on all of these, with VNNI or without
    blame: optimizer
    message: 'x_zero_point must be null or (1D tensor|have the same rank)'
    where: {op: pattern.dequantize_symmetric_weights}
    does: With session.x64quantprecision, int8 weights with several scales and no zero point get a scalar one.
    found_as: [[{op: DequantizeLinear, dtype: int8, unless: {present: x_zero_point}}, {}]]

  - name: int8-pair-made-uint8-gets-a-scalar-zero-point
    outcome: error
    stage: run
    versions: ">=1.32"
    processor: {has: sse2}  # x86, where it prefers uint8
    message: 'x_zero_point must be null or have the same rank as x for blocked quantization'
    where: {op: pattern.qdq_one_block}
    does: It turns an int8 pair of Quantize and Dequantize into uint8, and the zero point of a single block into a scalar.

  - name: dequantize-of-int32-repeated
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: "Type 'tensor\\(int32\\)' of input parameter \\S+ of operator \\(QuantizeLinear\\)"
    where: {op: pattern.dequantize_bias_reshape}
    does: It puts a Quantize to int32, which does not exist, behind a node that only moves dequantized data.
    found_as: [[{op: DequantizeLinear, dtype: int32}, {}]]

  - name: bias-rounded-by-a-later-operator
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'No Op registered for Round with domain_version of 10'
    where: {op: pattern.qdq_gemm_float_bias}
    does: It quantizes a float bias with a Round node, which opset 10 does not have.

  - name: where-between-qdq-crashes
    outcome: crash
    stage: compile
    versions: ">=1.32"
    blame: optimizer
    message: SIGSEGV
    where: {op: pattern.qdq_where}
    does: The process dies while it fuses a Where, if one zero point is fed and the Quantize has none.
    standard: A zero point is an optional input, and need not be a constant.
    found_as: [[DequantizeLinear, Where, {op: QuantizeLinear, unless: {present: y_zero_point}}]]

  - name: quantize-before-maxpool-changes-the-indices
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value at \d+ of \d+ elements in '
    where: {op: pattern.maxpool_quantize}
    wrong: output == 'indices' and as_if(x=minimum(round(x), 255))
    does: It quantizes the input of a MaxPool whose result is quantized, so Indices may name another element of the window.
    standard: Indices are those of the maxima of MaxPool's own input.
    found_as: [[{op: MaxPool, present: Indices}, QuantizeLinear]]

  - name: qdq-along-two-axes-dropped
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.qdq_between_transposes}
    wrong: among(got, x)
    does: >-
      It takes a Dequantize, a Transpose and a Quantize with equal lists of scales for a plain Transpose, although the
      two lists run along different axes of the data.
    standard: Each node's scales run along the `axis` of its own input.
    found_as: [[{op: DequantizeLinear, when: size(x_scale) > 1}, Transpose, {op: QuantizeLinear, when: size(y_scale) > 1}]]
    found_wrong: among(got, x) or among(got, data)

  - name: qlinearconv-fused-for-four-bits
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: "Type 'tensor\\(u?int4\\)' of input parameter \\S+ of operator \\(QLinearConv\\)"
    where: {op: pattern.qdq_conv_float_weights, scenario: narrow_types}
    does: It quantizes the float weights of a Conv between a 4-bit Dequantize and Quantize, and fuses them into QLinearConv.

  - name: matmulnbits-fused-for-empty-weights
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'TransposeDQWeightsForMatMulNBits QDQ blockwise quantization shape exceeds'
    where: {op: pattern.dequantize_matmul, scenario: empty_sum}
    does: It fuses dequantized weights with no rows into MatMulNBits, and then finds their shape out of range.

  - name: integer-matmul-to-float-empty-sum-unwritten
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.dequantize_both_matmul, scenario: empty_sum}
    wrong: got == poison
    does: Where the summed axis is empty, the fused product of two dequantized matrices leaves its output uninitialised.
    standard: As in numpy.matmul, the sum of no products is 0.
    found_as: [[DequantizeLinear, {op: [MatMul, Gemm], empty: true}], [DequantizeLinear, {op: [MatMul, Gemm], empty: true}, QuantizeLinear]]
    found_wrong: got == poison

  - name: integer-matmul-fusion-takes-a-scale-that-widens
    outcome: error
    stage: run
    versions: ">=1.32"
    message: "running MatMulIntegerToFloat node.*bias tensor's element count must equal B's last dimension"
    where: {op: pattern.integer_matmul_rescaled, scenario: scale_widens_one_column}
    does: It fuses a product of one column with a scale and a bias of several, which the fused kernel cannot broadcast.

  - name: transposed-constant-changes-its-shape-for-others
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.attention_dequantized_past}
    wrong: positions(got) < 2 and abs(got) <= max(abs(v)) + 1.5  # the later queries see every key either way
    does: >-
      It moves a Transpose of Attention's function body into the quantized past, whose Shape the body reads too. The
      window is then placed as if the past had another length.
    standard: The window follows the length of past_key, which no node changes.
    found_as: [[{op: DequantizeLinear, constant: all, when: rank(x_scale) == 1}, {op: Attention, present: past_key}]]

  - name: qlinearadd-of-empty-tensors-crashes
    outcome: crash
    stage: run
    versions: ">=1.32"
    blame: optimizer
    where: {op: pattern.qdq_add_empty}
    does: The fused kernel dies on vectors with no elements.
    standard: A tensor may be empty, and the sum of two such is empty.
    found_as: [[DequantizeLinear, {op: Add, empty: true}, QuantizeLinear]]

  - name: qlinearaveragepool-limits-its-scales
    outcome: error
    stage: run
    versions: ">=1.32"
    blame: optimizer
    message: 'QLinearGlobalAveragePool parameter out of computation range'
    where: {op: pattern.qdq_averagepool, scenario: whole_image_finely}
    does: It fuses a pool over the whole image whatever its scales. The kernel takes their ratio only within a range.

  - name: qlinearsoftmax-reads-only-the-first-scale
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong value'
    where: {op: pattern.qdq_softmax, scenario: per_axis}
    wrong: as_if(y_scale=[0.03125, 0.03125])
    does: It fuses a Softmax whose result has several scales, into a kernel that applies the first to every element.
    standard: QuantizeLinear's scales run along its `axis`.
    found_as: [[DequantizeLinear, Softmax, {op: QuantizeLinear, when: size(y_scale) > 1}]]

  - name: transpose-through-blocked-dequantize-leaves-the-scales
    outcome: error
    stage: run
    versions: ">=1.32"
    blame: optimizer
    message: 'running (Deq|Q)uantizeLinear node.*scale.Shape\(\)\[i\] == '
    where: {op: pattern.transpose_blocked_dequantize}
    does: It pushes a Transpose through a Dequantize in blocks, and transposes neither the scales nor the zero points.

  - name: integer-matmul-fusion-writes-past-one-column
    outcome: crash
    stage: run
    versions: ">=1.32"
    blame: optimizer
    where: {op: pattern.integer_matmul_widened}
    does: It fuses a product of one column with a scale for several, and the fused kernel dies.
    standard: Mul broadcasts the column to the length of the scale.
    found_as: [[MatMulInteger, Cast, {op: Mul, broadcast: true}]]
