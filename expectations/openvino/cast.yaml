format: 1
backend: openvino
faults:
  - name: cast-to-bool-misses-nan-and-the-lowest-integer
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: Cast, types: {T1: [float64, float32, float16, bfloat16], T2: bool}, when: input == nan}
      - {op: Cast, types: {T1: [int32, int64], T2: bool}, when: int32(input) == -2 ** 31}
      - {op: Cast, types: {T1: [uint32, uint64], T2: bool}, when: int32(input) < 0}
      - op: [pattern.cast_chain, pattern.cast_round_trip]
        dtype: bool
        when: among(first, [nan, -2 ** 31])
        unless: {types: {U: int8}}
    wrong: >-
      got == 0 and (first == nan or int32(first) == -2 ** 31 or all(first >= 0) and int32(first) < 0) or any(shape(got)
      != shape(first)) and got == 0 and sum(expected - got) == sum(first == nan)
    does: NaN and -2147483648 become false, and so does an unsigned number whose bit 31 is set.
    standard: Only zero becomes false.

  - name: cast-to-float8-never-saturates
    outcome: fail
    versions: ">=2026.5"
    where:
      op: [Cast, CastLike]
      types: {T2: [float8e4m3fn, float8e5m2]}
      when: matters(saturate=0)
      unless: {attributes: {saturate: 0}}
    wrong: abs(input) > highest and not isfinite(got)
    does: A number past the largest becomes NaN in float8e4m3fn and inf in float8e5m2, whatever saturate says.
    standard: With saturate=1, the default, it becomes the largest number of that sign.

  - name: cast-to-float8-rounds-twice
    outcome: fail
    versions: ">=2026.5"
    where:
      op: [Cast, CastLike]
      types: {T1: [float32, float64, int32, uint64], T2: [float8e4m3fn, float8e5m2]}
      when: matters(input=where(abs(input) < 60000, float16(input), input))
    wrong: as_if(input=float16(input)) or near(got, expected, 0.34) or abs(input) < 2 * tiny and abs(got) <= 2 * tiny
    does: >-
      A number close to a tie is taken for the tie. So 5.7499 becomes 6 in float8e4m3fn, and 9.002 becomes 8 in
      float8e5m2.
    standard: The tables round to the nearest, which gives 5.5 and 10.

  - name: cast-to-e8m0-ignores-its-attributes
    outcome: fail
    versions: ">=2026.5"
    where:
      op: [Cast, CastLike]
      types: {T2: float8e8m0}
      unless: [{types: {T1: narrow}}, {op: CastLike, attributes: {round_mode: down}}]
      when: >-
        matters(round_mode='nearest', saturate=1) or input * 4 == expected * 3 and round(log(expected) / log(2)) % 2 == 0
    wrong: input / 1.501 <= got <= input * 1.334 or not 2 ** -126 <= input <= highest
    does: >-
      It rounds to the nearest with ties to even, and saturates. So with round_mode=up 1.4 becomes 1, and 3 becomes 2.
    standard: >-
      round_mode is up by default, and nearest rounds ties up. With saturate=0 a number out of range becomes NaN.

  - name: folded-cast-to-float16-saturates
    outcome: fail
    versions: ">=2026.5"
    where: {op: [Cast, CastLike], types: {T1: int32, T2: float16}, constant: input, values: specials}
    wrong: isinf(expected) and got == sign(expected) * highest
    does: The constant 1000000 becomes 65504. Fed at run time it becomes inf.
    standard: An integer out of a float's range becomes an infinity.
