format: 1
backend: openvino
faults:
  - name: fusion-drops-the-rank-of-a-constant
    outcome: fail
    versions: ">=2026.5"
    message: ^wrong shape
    where:
      op: [pattern.bias_gelu_erf, pattern.gelu_tanh, pattern.hard_swish_clip, pattern.min_max_chain, pattern.quick_gelu, pattern.rms_norm_decomposed]
      id: ['*=[*', '*/scale:1x1x1x1']
      when: rank(expected) > rank(x) and (size(expected) == size(x) or min(k) == max(k))
      unless: {id: '*/six=*'}
    wrong: all(shape(got) == shape(x)) and near(got, expected, 0.01)
    does: >-
      The output has the shape of x, although a constant has more axes. Even one of the shape [2, 1, 1] is taken for a
      scalar if its values are equal.
    standard: The operands broadcast, so the output has the constant's axes too.

  - name: fusion-takes-a-near-constant-for-gelus
    outcome: fail
    versions: ">=2026.5"
    where:
      - {id: ["pattern.bias_gelu_erf-*/root_two=1.41438*", "pattern.gelu_tanh-*/coefficient=0.04472*",
         "pattern.gelu_tanh-*/slope=0.79798*"]}
    wrong: near(got, expected, 1e-3)
    does: With a constant that is 1 part in 8192 off Gelu's own, the answer is that for Gelu's.
    standard: Each node computes with the constant that the model gives.

  - name: norm-fusion-ignores-keepdims
    outcome: fail
    versions: ">=2026.5"
    where: {op: [pattern.layer_norm_decomposed, pattern.rms_norm_decomposed], scenario: dropped_axis}
    wrong: as_if(keepdims=1)
    does: It answers as if ReduceMean had keepdims=1.
    standard: With keepdims=0 the means broadcast along other axes.

  - name: casts-through-16-bits-are-dropped
    outcome: fail
    versions: ">=2026.5"
    where:
      - op: pattern.cast_round_trip
        types: {T: [float32, bfloat16], U: float16}
        when: not abs(first) <= 65504 and isfinite(first) or highest > 3.4e38 and size(first)
      - {op: pattern.cast_chain, dtype: uint16, scenario: narrowed, unless: {dtype: bool, values: ordinary}}
      - {op: pattern.cast_chain, types: {U: float16, V: [float32, float64]}, runtime: x, when: float16(first) != first}
    wrong: >-
      got == first or got == float32(first) or abs(got - expected) <= abs(expected) * 2 ** -10 and isfinite(expected) or
      isinf(expected) and got * sign(expected) > 65504 or expected == 0 and got == 1 and first != 0
    does: >-
      A cast to float16 or uint16 in the middle of a chain has no effect. So 3.4e38 survives float16, and -6 survives
      uint16.
    standard: Each Cast converts, so they become inf and 65530.

  - name: integer-quotients-are-rounded
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: pattern.constant_folding, dtype: uint8, scenario: integers}
      - {op: pattern.matmul_divide, dtype: [int32, int64, uint32, uint64], unless: [{constant: all}, {edit: swap}]}
      - {op: pattern.hard_swish_clip, dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
    wrong: abs(got - expected) == 1
    does: >-
      A quotient that is fused with its neighbours, such as an Add or a MatMul, is rounded to the nearest. So 2 + 11 / 6
      is 4.
    standard: Integer division truncates, which gives 3.

  - name: matmul-fusion-turns-a-quotient-over
    outcome: fail
    versions: ">=2026.5"
    where: {op: pattern.matmul_divide, dtype: [int32, int64, uint32, uint64], edit: swap}
    wrong: 0 <= got - answer(edit=None) <= 1 and any(got != 0)
    does: An integer constant that is divided by a product of matrices gives the product divided by the constant.
    standard: Div divides its first input by its second.

  - name: qdq-maxpool-with-a-negative-scale
    outcome: fail
    versions: ">=2026.5"
    where: {op: pattern.qdq_maxpool, scenario: negative_scale}
    wrong: got == 0
    does: The output is 0.
    standard: The pool takes the largest dequantised number, which is that of the smallest integer.

  - name: fake-quantize-cannot-be-stripped
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'FQ stripping failed'
    where: {op: [pattern.qdq_twice, pattern.quantize_dequantize], dtype: [int16, uint16]}

  - name: rms-norm-of-a-scalar
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'DecomposeRMSNorm[\s\S]*Accessing out-of-range dimension'
    where: {op: pattern.rms_norm_decomposed, rank: 0}

  - name: transpose-sinks-past-a-wider-operand
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'Input order must have shape \[n\]'
    where: {op: pattern.transpose_binary, scenario: widened}

  - name: layer-norm-does-not-broadcast-its-scale
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Requested output shape \S+ is incompatible with input shape'
    where: {holds: LayerNormalization}
