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
    # float32's answer, with its largest number where a step overflows. A norm that overflows gives 0.
    wrong: >-
      as_if(within='float32', retyped='float32') or got == answer(within='float32', retyped='float32') or
      as_if(through='int32', within='float32', retyped='float32') or
      abs(got) == 2 ** 128 - 2 ** 104 and (got * inf == answer(within='float32', retyped='float32') or
      expected / got > 0.7 or expected == nan or isinf(expected) and abs(Y) > 2 ** 24) or
      isinf(first) and expected == nan and got == 0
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
          - {op: [Range, Loop, Slice, Identity, EyeLike, Constant, ConstantOfShape]}
          - {op: [Cast, CastLike, Pow, pattern.cast_chain]}
          - {op: BitwiseNot, values: ordinary}
          - {op: OneHot, types: {T3: uint64}, scenario: extreme_values}
          - {op: [pattern.slice_slice, pattern.transpose_slice], unless: {types: {T: [int64, uint64]}}}
        when: matters(through='int32') or 2 ** 62 < highest < 2 ** 65 and int32(expected) != expected
      - op: [Loop, Slice, Identity]
        dtype: [int64, uint64]
        when: 2 ** 62 < highest < 2 ** 65 and int32(expected) != expected
        unless: {op: Identity, dtype: uint64}
      - op: [Abs, ArgMax, ArgMin, BitShift, Clip, Div, Einsum, Erf, Gemm, Greater, GreaterOrEqual, Less, LessOrEqual,
             MatMul, Max, Min, Mod, PRelu, ReduceL1, ReduceMax, ReduceMin, ReduceSum, ReverseSequence, Sign, TopK,
             Unique, pattern.div_constant_chain, pattern.not_every_comparison, pattern.not_greater,
             pattern.not_greater_or_equal, pattern.not_less, pattern.not_less_or_equal, pattern.reciprocal_times]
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
    # int32's answer, with its lowest number for an overflow or a division by a narrowed zero. The last two lines are
    # for Slice, Shrink and Clip, whose constants are narrowed in another way than their data.
    wrong: >-
      as_if(through='int32', retyped='int32') or
      size(first) and (got == answer(through='int32') or highest >= 2 ** 32 - 1 and int32(got) == int32(expected)) or
      int32(got) == -2 ** 31 and abs(expected) >= 2 ** 31 or
      int32(got) == -2 ** 31 and (int32(first) == 0 or int32(second) == 0) or
      size(steps) and got == poison or size(lambd) and int32(got) == int32(input) or
      size(max) and int32(input) < lowest and got == 0
    does: >-
      It takes and returns int64, uint64 and uint32 but holds them as int32, even where it only moves data. So
      Identity(9007199254740993) is 1, and in uint32 Abs(4294967294) is 2.
    standard: These types hold all their 64 or 32 bits.

  - name: wide-constants-saturate-at-int32
    outcome: fail
    versions: ">=2026.5"
    where:
      - op: [Constant, ConstantOfShape]
        dtype: [int64, uint64, uint32]
        when: int32(expected) != expected
      - op: [Gather, OneHot, pattern.reshape_reshape, pattern.transpose_transpose]
        dtype: [int64, uint64]
        constant: [data, values, x]
        when: 2 ** 62 < highest < 2 ** 65 and int32(expected) != expected
      - {op: pattern.cast_round_trip, types: {T: int64, U: float64}, constant: x, values: specials}
      - {op: BitShift, dtype: uint32, constant: X, when: X >= 2 ** 31}
      - {op: Cast, types: {T1: float64, T2: [int64, uint64, uint32]}, when: expected >= 2 ** 31}
    wrong: got == maximum(minimum(expected, 2 ** 31 - 1), -2 ** 31)
    does: >-
      A constant that int32 cannot hold becomes its nearest limit, and so does a float64 that is cast. So
      9007199254740993 is 2147483647.
    standard: These types hold all their 64 or 32 bits.

  - name: int32-is-computed-as-float32
    outcome: fail
    versions: ">=2026.5"
    where:
      - op: [Div, Relu, PRelu]
        dtype: [int32, uint32, int64, uint64]
        values: [specials, wide, extremes, neighbours]
        unless: {constant: all, op: [Div, Relu]}
        when: abs(int32(first)) > 2 ** 24 or abs(int32(second)) > 2 ** 24
      - op: Pow
        types: {T: [int32, int64], T1: [int8, int16, int32, int64, uint8, uint16, uint32, uint64, float64]}
        values: [specials, simple, extremes, edges]
        unless: {constant: all}
        when: abs(expected) > 2 ** 24
      - {op: [Resize, Upsample], dtype: int32, values: specials}
      - {op: ReverseSequence, dtype: [int32, uint32], values: specials}
      - {op: [ReduceMax, ReduceMin], dtype: [int32, uint32, int64, uint64], values: [wide, extremes, neighbours]}
      - {op: [ReduceSum, ReduceL1, Einsum, Gemm, MatMul], dtype: [int32, uint32], values: sparse_large}
      - {op: ReduceSumSquare, dtype: [int64, uint64], scenario: large_integers}
      - op: ReduceMean
        scenario: [whole_means, whole_means_of_negatives]
        dtype: [int32, uint32, int64, uint64]
        unless: {runtime: axes}
      - op: [pattern.div_constant_chain, pattern.relu_clip]
        dtype: [int32, uint32]
        values: specials
        unless:
          - {constant: all}
          - {scenario: product_wraps}
          - {rank: 0}
          - {op: pattern.div_constant_chain, edit: swap}
          - {op: pattern.relu_clip, dtype: uint32}
      - {op: Pad, dtype: int32, scenario: largest_constant}
      - {op: pattern.cast_round_trip, types: {T: [int32, uint32], U: float64}, values: specials}
    # A rounded answer, or the lowest number for one that reaches 2^31. Then Div, and what a later Clip or maximum makes
    # of that lowest number.
    wrong: >-
      abs(int32(got) - answer(retyped='int32')) <= abs(answer(retyped='int32')) * 2 ** -22 or
      int32(got) == -2 ** 31 and (abs(answer(retyped='int32')) >= 2 ** 31 - 64 or abs(expected) >= 2 ** 31 - 64 or
      abs(int32(X) * int32(slope)) >= 2 ** 31 - 64 or int32(Y) < 0) or
      int32(got) == int32(trunc(float32(float32(int32(A)) / float32(int32(B))))) or
      x >= 2 ** 31 - 64 and got == second or
      max(int32(data)) >= 2 ** 31 - 64 and got > 0 and among(got, float32(int32(data)))
    does: >-
      Integers past 2^24 are rounded to float32 on the way, and 2^31 then comes back as the lowest number. So
      Relu(16777217) is 16777216, and 45338214 / 1 is 45338216.
    standard: Integer results are exact.

  - name: int32-remainder-is-computed-as-float32
    outcome: fail
    versions: ">=2026.5"
    where:
      op: Mod
      dtype: [int32, uint32, int64, uint64]
      values: [specials, wide, extremes, neighbours]
      unless: [{constant: all}, {attributes: {B: -1}}]
      when: abs(int32(A)) > 2 ** 24 or abs(int32(B)) > 2 ** 24
    wrong: >-
      int32(got) == int32(float32(float32(int32(A)) - float32(float32(int32(B)) * where(fmod,
      trunc(float32(float32(int32(A)) / float32(int32(B)))), floor(float32(float32(int32(A)) / float32(int32(B))))))))
    does: >-
      It answers as A - floor(A / B) * B would, or the same with trunc, with each step rounded to float32. So 16777217
      mod 2 is 0.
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
    where:
      - {blank: true}
      - {op: ConvInteger, present: w_zero_point, unless: {present: x_zero_point}}
      - {op: MatMulInteger, present: b_zero_point, unless: {present: a_zero_point}}
    does: >-
      It takes an optional input that is named "" for a value, and the placeholder that stands for it reaches the CPU
      plug-in.
    standard: An optional input may be left out by giving the empty string for its name.
