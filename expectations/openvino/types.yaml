format: 1
backend: openvino
faults:
  - name: float64-is-computed-as-float32
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)|not a right answer'
    where:
      dtype: float64
      when: >-
        highest > 1e308 and (not near(float32(expected), expected, 1e-10) or isinf(expected)) or isinf(first) or
        matters(through='float32')
    wrong: >-
      near(got, answer(through='float32'), 1e-3) or near(got, expected, 1e-3) or abs(got - expected) < 1e-4 or abs(got)
      > 3e38 and not abs(expected) < 3e38 or not 1e-19 < abs(first) < 1e19 or not 1e-19 < abs(second) < 1e19 or
      as_if(through='float32') or (any(not abs(first) < 1e19) or any(not abs(second) < 1e19)) and (not
      isfinite(expected) or shape(first) != shape(got) or rank(first) != rank(got))
    does: >-
      It takes and returns float64 but holds it as float32, even where it only moves data. So Abs(-2.355952940456697) is
      2.3559529781341553, 2.2e-308 becomes 0, and inf becomes 3.4e38.
    standard: A tensor of doubles holds IEEE 754's 64-bit numbers.

  - name: wide-integers-are-computed-as-int32
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)|not a right answer'
    where:
      - dtype: [int64, uint64, uint32]
        values: [specials, wide, extremes, neighbours, sparse_large, edges]
        unless: [{dtype: [float32, float16, bfloat16]}, {op: Range}]
        when: >-
          any(not -2 ** 31 <= first < 2 ** 31) or any(not -2 ** 31 <= second < 2 ** 31) or any(not -2 ** 31 <= expected < 2
          ** 31)
      - {op: [Cast, CastLike], types: {T2: [int64, uint64, uint32]}, values: edges}
      - op: [Constant, ConstantOfShape]
        dtype: [int64, uint64, uint32]
        scenario: [integers, integer_scalar, one_integer, list_of_integers, largest, negative, past_float64]
      - {op: Resize, dtype: int64, types: {T1: int64}, values: specials}
      - {op: NonMaxSuppression, id: '*/max_output_boxes_per_class=max'}
      - {op: Unique, dtype: int64, scenario: subtensors}
      - op: [Gather, NonZero, OneHot]
        dtype: [int64, uint64]
        scenario: [folded, high_bits, large_indices, extreme_values, extreme_constant_values]
      - {op: TensorScatter, attributes: {write_indices: [[7, 13, 4294967301]]}}
      - {op: [ReduceMean, ReduceProd, ReduceSumSquare], scenario: large_integers}
      - {op: [ReduceMax, ReduceMin], dtype: [int64, uint64, uint32], scenario: empty_set}
      - {op: [pattern.cast_chain, pattern.twin_constants], scenario: [sign_dropped, equal_as_floats]}
      - op: Pad
        dtype: [int64, uint64]
        scenario: [largest_constant, constant_past_float64]
        types: {T: [int64, uint64]}
      - {op: Slice, runtime: ends}
      - {op: Slice, scenario: backward, attributes: {steps: [[min]]}}
      - {op: Trilu, scenario: far_diagonals, runtime: k}
    wrong: >-
      got == int32(expected) or among(got, [-2 ** 31, 2 ** 31 - 1, 2 ** 31, 2 ** 64 - 2 ** 31]) or
      as_if(through='int32') or among(got, answer(through='int32')) or (any(abs(first) >= 2 ** 31) or any(abs(second) >=
      2 ** 31) or any(abs(ends) >= 2 ** 31)) and any(got != 0)
    does: >-
      It takes and returns int64, uint64 and uint32 but holds them as int32, even where it only moves data. So
      Identity(9007199254740993) is 1, and in uint32 Abs(4294967294) is 2.
    standard: These types hold all their 64 or 32 bits.

  - name: int32-is-computed-as-float32
    outcome: fail
    versions: ">=2026.5"
    where:
      - op: [Div, Mod, Relu, PRelu]
        dtype: [int32, uint32]
        values: [specials, wide, extremes, neighbours]
        unless: {constant: all}
      - op: Pow
        types: {T: [int32, int64], T1: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
        values: [specials, simple, extremes, edges]
        unless: {constant: all}
      - {op: [Resize, Upsample], dtype: int32, values: specials}
      - {op: ReverseSequence, dtype: int32, values: specials}
      - {op: [ReduceMax, ReduceMin], dtype: int32, values: [wide, extremes, neighbours]}
      - {op: [ReduceSum, ReduceL1], dtype: int32, values: sparse_large}
      - {op: ReduceMean, scenario: [whole_means, whole_means_of_negatives], dtype: [int32, int64, uint32, uint64]}
      - {op: [pattern.div_constant_chain, pattern.relu_clip], dtype: int32, values: specials}
      - {op: [Einsum, Gemm, MatMul], dtype: int32, values: sparse_large}
      - {op: Pad, dtype: int32, scenario: largest_constant}
    wrong: >-
      near(got, expected, 1e-6) or abs(got - expected) <= 1 or abs(first) > 2 ** 24 or abs(second) > 2 ** 24 or
      abs(expected) > 2 ** 24 or rank(first) != rank(got) and any(abs(first) > 2 ** 24)
    does: >-
      Integers past 2^24 are rounded to float32 on the way. So Relu(16777217) is 16777216, 45338214 / 1 is 45338216, and
      16777217 mod 2 is 0.
    standard: Integer results are exact.

  - name: int32-is-compared-as-float32
    outcome: fail
    versions: ">=2026.4,<2026.5"
    where:
      op: [Equal, Less, Greater, LessOrEqual, GreaterOrEqual]
      dtype: int32
      when: matters(A=minimum(float32(A), 2 ** 31 - 1), B=minimum(float32(B), 2 ** 31 - 1))
    wrong: float32(A) == float32(B)
    does: In 2026.4, Equal(16777216, 16777217) is true and Less is false, as for float32. 2026.5.1 has them right.
    standard: The two integers differ.

  - name: sequence-inputs-are-declared-as-tensors
    outcome: error
    versions: ">=2026.5"
    stage: run
    message: 'set_input_tensor\(\): incompatible function arguments'
    where: {dtype: [sequences, optionals]}

  - name: strings-reach-a-numeric-kernel
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'Unexpected call of StringMemory::getPrimitive'
