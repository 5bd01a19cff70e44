# An element passes when |got - expected| <= ulps * ulp(expected) + factor * error, where `error` is the
# reference's own estimate for these inputs. Each pair below is [ulps, factor]: `half` is for float16 and
# bfloat16, `single` for float32, and `double` for float64, where it also covers the reference's own rounding.
# `sound_methods` also admits the results of the methods in wide use that a reference lists beside its answer.
format: 1
name: default
version: 2
summary: What a sound implementation on a CPU or a GPU meets. Subnormal numbers may be flushed to zero.
classes:
  copy:
    reason: Moving data involves no arithmetic, so every value arrives as it left.
    signed_zeros: true
  exact:
    reason: Comparisons, tests and changes of sign have one answer in IEEE 754.
    signed_zeros: true
    flush_subnormals: true
    sound_methods: true
  selection:
    reason: The result is an operand, a limit or a whole number. Of two equal zeros, either may be chosen.
    flush_subnormals: true
    sound_methods: true
  conversion:
    reason: ONNX names no rounding mode, so either neighbour of a value that the target cannot hold is right.
    flush_subnormals: true
    sound_methods: true
    half: [0, 1]
    single: [0, 1]
    double: [0, 1]
  arithmetic:
    reason: One step admits any rounding direction, and a first rounding in a wider type.
    flush_subnormals: true
    sound_methods: true
    half: [1, 2]
    single: [1, 2]
    double: [1, 3]
  division:
    reason: Hardware multiplies by a rounded reciprocal. OpenCL allows 2.5 ULP for a quotient and 3 for a root.
    flush_subnormals: true
    sound_methods: true
    half: [3, 2]
    single: [3, 2]
    double: [3, 3]
  transcendental:
    reason: >-
      With the estimate's share this is at least 16 ULP, which is what OpenCL allows float32 erf and pow, and it
      grows with the conditioning as WebGPU's 3 + 2|x| for exp does. The 16-bit types have few digits to lose and
      can be computed in float32, so they get a quarter of that.
    flush_subnormals: true
    sound_methods: true
    half: [3, 1]
    single: [12, 4]
    double: [14, 5]
  dot:
    reason: >-
      The estimate is the worst case of a sum in any order, K * epsilon / 2 * sum(|term|). Twice that admits
      accumulators that truncate, and is the low end of TOSA's range of 2K to 6K.
    flush_subnormals: true
    sound_methods: true
    half: [1, 2]
    single: [1, 2]
    double: [1, 3]
  composed:
    reason: A pattern's estimate is already a whole bound, made from the default classes of its operators.
    flush_subnormals: true
    sound_methods: true
    half: [0, 1]
    single: [0, 1]
    double: [0, 1]
