format: 1
backend: onnxruntime
faults:
  - name: col2im-dilates-twice
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: Col2Im, scenario: dilated_volume}
    wrong: got == 0 and any(got != 0) or like(got, expected)
    does: With more than two axes it dilates a block that it has already dilated, so values land in the wrong places.
    standard: block_shape is the shape of the block before dilation is applied to it.

  - name: mixed-sign-convolution-saturates
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where:
      - {op: ConvInteger, types: {T1: int8, T2: uint8}}
      - op: QLinearConv
        types: {T1: uint8, T2: int8, T3: uint8}
        unless: {scenario: [small_sums, per_channel, saturation]}  # x stays under 128, so two products fit 16 bits
    varies: true
    does: With AVX2 and no VNNI, sums of large products come out wrong. With AVX-512 VNNI they are right.
    standard: >-
      ConvInteger's products must never overflow, and its sums only in 32 bits. QLinearConv quantizes the result of
      the same convolution.
