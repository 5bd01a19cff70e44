format: 1
backend: openvino
faults:
  - name: col2im-loses-strings
    outcome: fail
    versions: ">=2026.5"
    where: {op: Col2Im, dtype: string}
    does: It returns empty strings.
    standard: Blocks that do not overlap are only moved into place.

  - name: bfloat16-convolution-spreads-nan
    outcome: fail
    versions: ">=2026.5"
    varies: true
    where: {op: [Conv, ConvTranspose], dtype: bfloat16, values: [sparse_nan, sparse_infinities]}
    does: A NaN or an infinity also turns to NaN the outputs of a neighbouring column, whose windows do not hold it.
    standard: An output depends only on the inputs under its window.

  - name: convtranspose-same-upper-crops-the-start
    outcome: fail
    versions: ">=2026.5"
    where: {op: ConvTranspose, version: [11, 22], scenario: output_shape_auto_pad, attributes: {auto_pad: SAME_UPPER}}
    does: With an output_shape that leaves an odd total padding, it takes the extra row from the start.
    standard: For SAME_UPPER the start has total_padding / 2, and the end has the rest.

  - name: integer-products-are-summed-in-float32
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: ConvInteger, scenario: long_sum}
      - {op: MatMulInteger, scenario: long_sum}
    does: A sum past 2^24 is rounded, such as 68853933 to 68853936.
    standard: The sum is exact unless it overflows 32 bits.

  - name: qlinearconv-scales-weights-along-the-wrong-axis
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'The number of dequantization scale elements ''\d+'' must match the input shape dimension'
    where: {op: QLinearConv}

  - name: qlinearconv-of-a-constant-input
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'contains empty child edge for index 0'
    where:
      - {op: QLinearConv, constant: x}
      - {op: pattern.qdq_conv, constant: x}

  - name: deformconv-of-one-row
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Accessing out-of-range dimension'
    where: {op: DeformConv, scenario: masked_row}
