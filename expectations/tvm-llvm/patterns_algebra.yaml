format: 1
backend: tvm-llvm
faults:
  - name: fused-self-difference-folded
    outcome: fail
    blame: optimizer
    versions: ">=0.27"
    where:
      op: pattern.self_cancelling
      runtime: x
      when: not isfinite(x)
      unless: {id: ['*/expose=difference', '*/reuse=difference']}
    wrong: not isfinite(x) and got == 0
    does: Once Sub is fused with its reader, x - x is folded to 0 for floats, whatever x holds.
    standard: In IEEE 754 arithmetic inf - inf and NaN - NaN are NaN.

  - name: fused-cast-to-bfloat16-dropped
    outcome: fail
    blame: optimizer
    versions: ">=0.27"
    where: {op: [pattern.cast_chain, pattern.cast_round_trip], types: {T: float32, U: bfloat16}}
    wrong: abs(got) == abs(first) or near(got, expected, 2 ** -7)
    found_as: [[{op: Cast, types: {T2: bfloat16}}, {op: Cast, types: {T1: bfloat16}}]]
    does: Once a Cast to bfloat16 is fused with a Cast to a wider type, nothing is rounded, and all of float32's bits come out.
    standard: The first Cast's output is a tensor of bfloat16, so each result is a number of that type.
