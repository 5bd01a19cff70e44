format: 1
backend: openvino
faults:
  - name: col2im-loses-strings
    outcome: fail
    versions: ">=2026.5"
    where: {op: Col2Im, dtype: string}
    wrong: got == ''
    does: It returns empty strings.
    standard: Blocks that do not overlap are only moved into place.

  - name: bfloat16-convolution-spreads-nan
    outcome: fail
    versions: ">=2026.5"
    processor: {has: avx512_bf16}
    where: {op: Conv, dtype: bfloat16, values: sparse_infinities, present: strides}
    wrong: got == nan
    does: A NaN or an infinity also turns to NaN the outputs of a neighbouring column, whose windows do not hold it.
    standard: An output depends only on the inputs under its window.

  - name: convtranspose-same-upper-crops-the-start
    outcome: fail
    versions: ">=2026.5"
    where: {op: ConvTranspose, version: [11, 22], scenario: output_shape_auto_pad, attributes: {auto_pad: SAME_UPPER}}
    wrong: as_if(auto_pad='SAME_LOWER')
    does: With an output_shape that leaves an odd total padding, it takes the extra row from the start.
    standard: For SAME_UPPER the start has total_padding / 2, and the end has the rest.

  - name: integer-products-are-summed-in-float32
    outcome: fail
    versions: ">=2026.5"
    where: {op: [ConvInteger, MatMulInteger], when: float32(expected) != expected}
    wrong: near(got, expected, 1e-5)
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
