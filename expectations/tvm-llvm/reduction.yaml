format: 1
backend: tvm-llvm
faults:
  - name: empty-reduction-is-uninitialised
    outcome: fail
    versions: ">=0.27"
    where:
      op: [ReduceSum, ReduceL1, ReduceL2, ReduceSumSquare, ReduceProd, ReduceMax, ReduceMin, ReduceLogSum, ReduceLogSumExp]
      empty: true
      unless: [{scenario: empty_tensors, present: axes}]
    wrong: near(got, poison, 0.03) or near(got, sqrt(poison)) or near(got, log(poison)) or got == nan or got == inf
    does: Over an empty axis the loop that would set the result never runs, so the output is uninitialised memory.
    standard: >-
      Reduction over an empty set of values yields 0 for sums and norms, 1 for a product, minus infinity for the
      logarithms, and for a max or a min the infinity or the type's extreme that any element would beat.

  - name: reduce-noop-skips-the-other-steps
    outcome: fail
    versions: ">=0.27"
    where:
      op: [ReduceL1, ReduceL2, ReduceSumSquare, ReduceLogSum]
      attributes: {noop_with_empty_axes: 1, axes: [null, []]}
    wrong: got == data
    does: With noop_with_empty_axes=1 and no axes, the importer returns the input as it is.
    standard: Only the reduction step is skipped. ReduceLogSum still takes the log, and ReduceSumSquare the square.

  - name: reducemax-starts-from-the-finite-extreme
    outcome: fail
    versions: ">=0.27"
    where:
      - op: ReduceMax
        dtype: [float16, float32, float64]
        empty: false
        when: expected == -inf and size(expected) < size(data)
      - op: ReduceMin
        dtype: [float16, float32, float64]
        empty: false
        when: expected == inf and size(expected) < size(data)
    wrong: isinf(expected) and got == sign(expected) * highest
    does: The max of elements that are all -inf is the lowest finite number, and the min of +inf the highest.
    standard: The result is the max, or the min, of the elements.

  - name: reducemax-bool
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Cannot decide (min|max)_value for type'
    where: {op: [ReduceMax, ReduceMin], dtype: bool}
    does: The importer accepts bool, for which the reduction then finds no value to start from.

  - name: reducelogsumexp-subtracts-an-infinite-max
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: ReduceLogSumExp, values: [sparse_infinities, infinities]}
      - {op: ReduceLogSumExp, dtype: bfloat16, values: masked}
    wrong: isinf(expected) and got == nan
    does: >-
      It subtracts the max even where that is infinite, so a set that holds +inf gives NaN. In bfloat16 so does one that
      is all -inf.
    standard: The log of the sum of the exponentials is +inf for the first and -inf for the second.

  - name: reducemean-widens-to-int64
    outcome: fail
    versions: ">=0.27"
    message: 'wrong dtype: .* got u?int64'
    where: {op: ReduceMean, dtype: [int32, uint32], unless: {attributes: {noop_with_empty_axes: 1, axes: [null, []]}}}
    wrong: got == expected
    does: The mean of 32-bit integers comes back as int64.
    standard: The output has the type of the input.

  - name: argmax-returns-minus-one
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: [ArgMax, ArgMin], scenario: [only_the_identity, only_the_integer_identity]}
      - {op: ArgMax, dtype: [uint8, uint16, uint64], id: ["*/axis=2/keepdims=0", "*/data:2x3x37x35"]}
    wrong: got == -1 or got == length(data, axis)
    does: >-
      The search starts at index -1 with the type's finite extreme. Where no element beats that, the result is -1, or
      the length of the axis with select_last_index=1.
    standard: The result is the index of the first, or the last, occurrence of the extreme element.

  - name: argmax-bfloat16
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'StructuralEqual'
    where: {op: [ArgMax, ArgMin, pattern.argmax_of_monotone], dtype: bfloat16}
    does: The importer accepts bfloat16, and a type check inside the compiler then fails.

  - name: cumsum-of-many-symbolic-axes-compiles-slowly
    outcome: timeout
    stage: compile
    tier: full
    versions: ">=0.27"
    where: {op: CumSum, rank: [4, 5, 6], id: "*/symbolic=all"}
    varies: true  # a faster processor may end in time
    does: With four symbolic axes or more, compiling takes longer than the limit of 30 seconds.
    standard: The model is valid. ONNX sets no limit on time, so this breaks only the suite's own, `--worker-timeout`.

  - name: cumsum-reversed-divides-by-an-empty-length
    outcome: crash
    tier: full
    versions: ">=0.27"
    processor: {has: sse2}  # x86 traps on a zero divisor
    message: 'SIGFPE'
    where: {op: CumSum, empty: true, symbolic: true, attributes: {reverse: 1}}
    does: The kernel divides by a symbolic length, which kills the process where that is 0.
    standard: The output has the shape of the input, which may be empty.

  - name: reducelogsumexp-sums-in-float16
    outcome: fail
    versions: ">=0.27"
    where: {op: ReduceLogSumExp, version: [18, 28], scenario: float16_range}
    wrong: near(got, log(2048) + max(data), 0.02)
    does: The sum of the exponentials stops growing at 2048, so 70,001 elements near 0 give 7.69 for 11.19.
    standard: The function body sums in float64, and ONNX's example float16_large_sum adds 65,536 terms.
