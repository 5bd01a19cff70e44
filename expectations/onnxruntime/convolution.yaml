format: 1
backend: onnxruntime
faults:
  - name: col2im-dilates-twice
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: Col2Im, scenario: dilated_volume, when: size(block_shape) > 2 and dilations > 1}
    wrong: got == 0 and any(got != 0) or like(got, expected)
    does: With more than two axes it dilates a block that it has already dilated, so values land in the wrong places.
    standard: block_shape is the shape of the block before dilation is applied to it.

  - name: mixed-sign-convolution-saturates
    outcome: fail
    versions: ">=1.32"
    processor: {has: avx2, lacks: [avx512_vnni, avx_vnni]}
    message: 'wrong value'
    where:
      - {op: ConvInteger, types: {T1: int8, T2: uint8}, when: 'max(abs(x)) * max(w) > 2 ** 14'}
      - {op: QLinearConv, types: {T1: uint8, T2: int8, T3: uint8}, runtime: w, when: 'max(x) * max(abs(w)) > 2 ** 14'}
    wrong: like(got, expected) or near(got, expected, 0.6)
    does: >-
      With AVX2 and no VNNI, pairs of products of uint8 and int8 are added in int16, with saturation. The switch
      session.x64quantprecision mends that only for constant int8 weights.
    standard: >-
      ConvInteger's products must never overflow, and its sums only in 32 bits. QLinearConv quantizes the result of
      the same convolution.
