# The format is explained in default.yaml.
format: 1
name: mine
version: 1
summary: IEEE 754 arithmetic with rounding to nearest, a good math library, and subnormal numbers kept.
classes:
  copy:
    reason: Moving data involves no arithmetic, so every value arrives as it left.
    signed_zeros: true
  exact:
    reason: Comparisons, tests and changes of sign have one answer in IEEE 754.
    signed_zeros: true
  selection:
    reason: The result is an operand, a limit or a whole number. Of two equal zeros, either may be chosen.
  conversion:
    reason: The nearest value, which is half a step away at most.
    half: [0, 0.5]
    single: [0, 0.5]
    double: [0, 0.5]
  arithmetic:
    reason: Each operation is correctly rounded.
    half: [0.5, 1]
    single: [0.5, 1]
    double: [0.5, 2]
  division:
    reason: IEEE 754 rounds quotients and roots correctly too.
    half: [0.5, 1]
    single: [0.5, 1]
    double: [0.5, 2]
  transcendental:
    reason: With the estimate's share this is at least 3 ULP, which is what OpenCL allows float32 exp and log.
    half: [1, 1]
    single: [2, 1]
    double: [4, 2]
  dot:
    reason: The worst case of a sum in any order, with each step rounded to nearest.
    half: [0.5, 1]
    single: [0.5, 1]
    double: [0.5, 2]
  composed:
    reason: A pattern's estimate is already a whole bound, made from the default classes of its operators.
    half: [0, 1]
    single: [0, 1]
    double: [0, 1]
