format: 1
backend: openvino
faults:
  - name: float64-is-computed-as-float32
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)|not a right answer'
    where:
      - dtype: float64
        when: >-
          highest > 1e308 and (not near(float32(expected), expected, 1e-10) or abs(expected) > 1e39) or
          matters(through='float32')
        unless:
          - {op: [Dropout, Identity, LayerNormalization, pattern.skip_layer_norm, BlackmanWindow, HannWindow]}
          - {op: HammingWindow, version: 17}
          - {op: [GroupNormalization, RMSNormalization], scenario: '', values: [ordinary, offset, sparse_nan]}
          - {op: BatchNormalization, types: {T: float32}}
          - {op: Cast, types: {T2: int32}}
          - {op: ReduceL2, version: 18, values: [ordinary, exact_sums, wide, sparse_nan]}
          - {op: pattern.cast_round_trip, unless: {types: {T: float64}}}
          - {op: IsInf}                                         # a finite number stays finite
          - {op: Hardmax, version: [1, 11], values: ties, attributes: {axis: 0}}    # the first of the tie, by luck
          # The bound admits float32 here, since an attribute, an input or a step of the function body has that type.
          - {op: LeakyRelu, values: [simple, subnormals, nan]}
          - {op: Selu, values: [simple, nan, neighbours, ties], attributes: {gamma: null}}
          - {op: HardSigmoid, values: edges}
          - {op: GridSample, types: {T2: float16}}
          - {op: Attention, scenario: stages_by_type}
          - {op: Attention, present: softcap}
          # The standard's own formula underflows here, even in float64.
          - {op: ReduceLogSumExp, values: offset}
          - op: SoftmaxCrossEntropyLoss
            version: 12
            scenario: ''
            values: wide
            attributes: {reduction: [null, sum]}
      - op: [IsInf, Mod, Cast, CastLike, pattern.cast_round_trip, pattern.self_cancelling]
        dtype: float64
        when: isinf(first)
        unless: [{types: {T2: [float16, float8]}}, {op: pattern.cast_round_trip, unless: {types: {T: float64}}}]
      - {op: [Cast, CastLike], types: {T1: float64, T2: [float32, bfloat16]}, when: isinf(expected)}
      - {op: [pattern.self_cancelling, Div], dtype: float64, values: ordinary}
      - {op: pattern.log_of_exp, dtype: float64, values: simple}
      - op: pattern.cast_round_trip
        types: {T: float32, U: float64}
        id: ['*/expose=there', '*/reuse=there']
        values: specials
    wrong: >-
      near(got, answer(through='float32'), 1e-3) or near(got, expected, 1e-3) or abs(got - expected) < 1e-4 or abs(got)
      > 1e37 and not abs(expected) < 1e38 or abs(got) > 1e37 and abs(float32(first)) == 1 or expected == nan or
      as_if(through='float32') or not 1e-19 < abs(first) < 1e19 or not 1e-19 < abs(second) < 1e19 or abs(second) >= 2 **
      24 or (any(not abs(first) < 1e19) or any(not abs(second) < 1e19)) and size(first) != size(got) and any(got != 0)
    does: >-
      It takes and returns float64 but holds it as float32, even where it only moves data. So Abs(-2.355952940456697) is
      2.3559529781341553, 2.2e-308 becomes 0, and inf becomes 3.4e38.
    standard: A tensor of doubles holds IEEE 754's 64-bit numbers.

  - name: wide-integers-are-computed-as-int32
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)|not a right answer'
    where:
      - dtype: [int64, uint64]
        unless:
          - {op: [Range, Loop, Slice, Identity, EyeLike]}
          - {op: [Cast, CastLike, Pow, pattern.cast_chain]}
          - {op: BitwiseNot, values: ordinary}
          - {op: OneHot, types: {T3: uint64}, scenario: extreme_values}
          - {op: [pattern.slice_slice, pattern.transpose_slice], unless: {types: {T: [int64, uint64]}}}
        when: matters(through='int32') or 2 ** 62 < highest < 2 ** 65 and int32(expected) != expected
      - op: [Loop, Slice, Identity]
        dtype: [int64, uint64]
        when: 2 ** 62 < highest < 2 ** 65 and int32(expected) != expected
        unless: {op: Identity, dtype: uint64}
      - op: [Abs, ArgMax, ArgMin, BitShift, Clip, Constant, ConstantOfShape, Div, Einsum, Erf, Gemm, Greater, GreaterOrEqual, Less, LessOrEqual, MatMul, Max, Min, Mod, PRelu, ReduceL1, ReduceMax, ReduceMin, ReduceSum, ReverseSequence, Sign, TopK, Unique, pattern.div_constant_chain, pattern.not_every_comparison, pattern.not_greater, pattern.not_greater_or_equal, pattern.not_less, pattern.not_less_or_equal, pattern.reciprocal_times]
        dtype: uint32
        when: any(first >= 2 ** 31) or any(second >= 2 ** 31) or any(expected >= 2 ** 31)
        unless: {op: BitShift, attributes: {direction: LEFT}, runtime: X}
      - {op: [Cast, CastLike], types: {T1: uint32, T2: [float64, int64, uint64, bool]}, when: input >= 2 ** 31}
      - op: [Cast, CastLike]
        types: {T1: [float64, float32, bfloat16], T2: [int64, uint64, uint32]}
        when: expected >= 2 ** 31
      - op: Slice
        runtime: ends
        when: matters(starts=int32(starts), ends=int32(ends)) or matters(steps=int32(steps))
      - {op: NonMaxSuppression, runtime: max_output_boxes_per_class, when: max_output_boxes_per_class >= 2 ** 31}
      - {op: TensorScatter, attributes: {write_indices: [[7, 13, 4294967301]]}}
      - {op: Trilu, scenario: far_diagonals, runtime: k}
      - {op: Slice, scenario: backward, attributes: {steps: [[min]]}}
      - {op: pattern.cast_chain, scenario: sign_dropped, types: {U: uint32}}
      - op: [Cast, CastLike, OneHot]
        dtype: [int64, uint64]
        values: [specials, wide, extremes, neighbours, sparse_large, edges, ordinary]
        unless: {types: {T1: int32, T2: int64}, op: [Cast, CastLike]}
        when: >-
          2 ** 62 < highest < 2 ** 65 and 2 ** 31 <= abs(expected) and abs(expected) < 2 ** 64 - 2 ** 31 or
          matters(through='int32') and not tiny
      - {op: [Cast], types: {T1: [int64, uint64], T2: bool}, values: [edges, specials], unless: {version: [6, 9]}}
      - {op: Pow, types: {T: [int64, uint64]}, when: int32(expected) != expected}
      - {op: Pow, types: {T: float64, T1: [int64, uint64]}, when: matters(through='int32')}
      - op: [Clip, Sign, Erf, ReduceMin]
        dtype: [int64, uint64]
        values: [specials, wide, extremes, neighbours]
        when: any(int32(first) < 0 and first > 0)
      - {op: Mod, dtype: int64, scenario: constant_divisors, values: wide}
      - {op: ReduceMax, dtype: [uint32, uint64], scenario: empty_set}
      - {op: pattern.cast_round_trip, types: {T: uint32, U: float64}, values: specials}
      - {op: Cast, types: {T1: [int64, uint64], T2: float64}, values: edges}
      - {op: Shrink, dtype: uint32, when: bias != 0 and input >= 2 ** 31}
    wrong: >-
      near(int32(got), int32(expected), 1e-6) or as_if(through='int32') or near(got, answer(through='int32'), 1e-6) or
      abs(int32(got)) >= 2 ** 31 - 1 or size(steps) and got == poison or (int32(first) != first or int32(second) !=
      second) and (abs(int32(got)) <= abs(int32(first)) + 1 or abs(int32(got)) <= abs(int32(second)) + 128 or int32(got)
      == int32(first) * int32(second)) or (any(int32(first) != first) or any(int32(second) != second)) and
      (among(int32(got), int32(first)) or among(got, second) or among(int32(got), int32(updates)) or (size(axis) or
      size(sorted)) and 0 <= got <= size(first))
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
        unless: [{constant: all, op: [Div, Mod, Relu]}, {op: Mod, attributes: {B: -1}}]
        when: abs(first) > 2 ** 24 or abs(second) > 2 ** 24
      - {op: [Div, Mod], dtype: [int64, uint64], values: [wide, neighbours], when: 2 ** 24 < abs(A) < 2 ** 31}
      - op: Pow
        types: {T: [int32, int64], T1: [int8, int16, int32, int64, uint8, uint16, uint32, uint64, float64]}
        values: [specials, simple, extremes, edges]
        unless: {constant: all}
        when: abs(expected) > 2 ** 24
      - {op: [Resize, Upsample], dtype: int32, values: specials}
      - {op: ReverseSequence, dtype: int32, values: specials}
      - {op: [ReduceMax, ReduceMin], dtype: int32, values: [wide, extremes, neighbours]}
      - {op: [ReduceSum, ReduceL1], dtype: int32, values: sparse_large}
      - op: ReduceMean
        scenario: [whole_means, whole_means_of_negatives]
        dtype: [int32, int64, uint32, uint64]
        unless: {runtime: axes}
      - op: [pattern.div_constant_chain, pattern.relu_clip]
        dtype: int32
        values: specials
        unless:
          - {constant: all}
          - {scenario: product_wraps}
          - {rank: 0}
          - {op: pattern.div_constant_chain, edit: swap}
      - {op: [Einsum, Gemm, MatMul], dtype: int32, values: sparse_large}
      - {op: Pad, dtype: int32, scenario: largest_constant}
      - {op: pattern.cast_round_trip, types: {T: int32, U: float64}, values: specials}
    wrong: >-
      near(got, expected, 1e-6) or abs(got - expected) <= 1 or as_if(A=float32(A), B=float32(B)) or int32(got) == -2 **
      31 and (abs(expected) > 2 ** 31 - 200 or abs(Y) > 2 ** 24) or abs(first) > 2 ** 31 - 200 and abs(got) <=
      abs(second) or size(fmod) and abs(A) > 2 ** 24 and minimum(abs(int32(got - expected)), abs(abs(got - expected) -
      abs(B))) <= abs(A) * 2 ** -22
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

  - name: blank-input-reaches-the-plug-in
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'CPU plug-in doesn''t support NullNode operation'
    where: {blank: true}
    does: >-
      It takes an optional input that is named "" for a value, and the placeholder that stands for it reaches the CPU
      plug-in.
    standard: An optional input may be left out by giving the empty string for its name.
