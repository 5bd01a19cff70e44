format: 1
backend: openvino
faults:
  - name: cast-to-bool-misses-nan-and-the-lowest-integer
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: Cast, types: {T1: [float32, float16, bfloat16, int32], T2: bool}, values: [specials, edges]}
      - {op: [pattern.cast_chain, pattern.cast_round_trip], dtype: bool, values: specials}
    does: NaN and -2147483648 become false.
    standard: Only zero becomes false.

  - name: cast-to-float8-never-saturates
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: [Cast, CastLike], types: {T2: [float8e4m3fn, float8e5m2]}, values: [specials, wide, midpoints,
         every_value], unless: {attributes: {saturate: 0}}}
    does: A number past the largest becomes NaN in float8e4m3fn and inf in float8e5m2, whatever saturate says.
    standard: With saturate=1, the default, it becomes the largest number of that sign.

  - name: cast-to-float8-rounds-twice
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: [Cast, CastLike], types: {T1: float32, T2: [float8e4m3fn, float8e5m2]}, values: [ordinary, wide,
         midpoints]}
    does: >-
      A number close to a tie is taken for the tie. So 5.7499 becomes 6 in float8e4m3fn, and 9.002 becomes 8 in
      float8e5m2.
    standard: The tables round to the nearest, which gives 5.5 and 10.

  - name: cast-to-e8m0-ignores-its-attributes
    outcome: fail
    versions: ">=2026.5"
    where: {op: [Cast, CastLike], types: {T2: float8e8m0}, unless: {types: {T1: narrow}}}
    does: >-
      It rounds to the nearest with ties to even, and saturates. So with round_mode=up 1.4 becomes 1, and 3 becomes 2.
    standard: >-
      round_mode is up by default, and nearest rounds ties up. With saturate=0 a number out of range becomes NaN.

  - name: folded-cast-to-float16-saturates
    outcome: fail
    versions: ">=2026.5"
    where: {op: [Cast, CastLike], types: {T1: int32, T2: float16}, constant: input, values: specials}
    does: The constant 1000000 becomes 65504. Fed at run time it becomes inf.
    standard: An integer out of a float's range becomes an infinity.
