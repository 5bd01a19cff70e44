format: 1
backend: openvino
faults:
  - name: constants-lose-negative-zero-and-subnormals
    outcome: fail
    versions: ">=2026.5"
    where:
      op: [Constant, ConstantOfShape]
      dtype: float32
      scenario: [floats, list_of_floats, special_floats]
      when: 0 < abs(expected) < tiny
    wrong: abs(expected) < tiny and got == 0
    does: In a constant that holds a subnormal number, that and -0.0 become 0.0.
    standard: The output is the given value.

  - name: empty-constant-becomes-a-scalar
    outcome: fail
    versions: ">=2026.5"
    message: ^wrong shape
    where:
      - {op: Constant, scenario: ranks, when: size(expected) == 0}
      - {op: [pattern.add_zero, pattern.times_one], scenario: empty}
    wrong: rank(got) == 0 and got == 0 or size(zero) == 0 and as_if(zero=0) or size(one) == 0 and as_if(one=0)
    does: >-
      A constant of the shape [0] or [2, 0] becomes the scalar 0. So a sum or a product with it has the shape of x, [3,
      1].
    standard: Constant gives the tensor as it is, and the shapes [3, 1] and [0] broadcast to [3, 0].

  - name: constantofshape-mishandles-4-bit-types
    outcome: [fail, crash]
    versions: ">=2026.5"
    where: {op: ConstantOfShape, dtype: [int4, uint4, float4e2m1], constant: input}
    wrong: got == 0 and positions(got) % 2 == 1
    does: Every second element is 0. In the baseline case compiling dies of SIGSEGV.
    standard: Every element is the given value.

  - name: range-of-wide-integers
    outcome: [fail, crash]
    versions: ">=2026.5"
    message: 'wrong (value|shape)|SIG|memory'
    where: {op: Range, dtype: int64, scenario: huge}
    wrong: >-
      all(got == int32(expected)) or all(got == maximum(minimum(start + positions(got) * delta, 2 ** 31 - 1), -2 ** 31))
      and (size(got) > 0 or abs(start) > 2 ** 62)
    does: >-
      Operands past int32 are narrowed, so the values or their number are wrong. From 1 to 1.5e10 by 2^32 + 1 it
      allocates over 4 GiB.
    standard: The output has max(ceil((limit - start) / delta), 0) elements, start + i * delta. That range has four.

  - name: range-that-points-away-is-not-empty
    outcome: fail
    versions: ">=2026.5"
    message: ^wrong shape
    where: {op: Range, scenario: counts, runtime: start, when: (limit - start) * delta < 0}
    wrong: min(got) >= min([start, limit]) - abs(limit - start) and item(got, 0) == start
    does: With operands fed at run time, Range(5, 1, 1) is [5, 6, 7, 8].
    standard: The number of elements is max(ceil((limit - start) / delta), 0), which is 0.

  - name: range-counts-without-its-stash-type
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: Range, scenario: stashed_as_double, runtime: start}
    wrong: among(got, expected)
    does: In float16 with stash_type=11, from -6.1e-5 to 4096 by 1024 has four elements.
    standard: Computed in double, the count is ceil(4.00000006), which is five.

  - name: early-constant-reads-only-value
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Any was not initialized'
    where: {op: Constant, version: [11, 12]}

  - name: string-constant-is-not-read
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Constant doesn''t have a required attribute "value"|Unknown type'
    where: {op: Constant, dtype: string}
