format: 1
op: FlexAttention
domain: ai.onnx.preview
default_opset: 21  # its function body is invalid at 13
versions: [1]
reference: attention.flex_attention
accuracy: transcendental
any_shape: [Q, K, V]
inputs:  # 3 queries and 5 keys, and values of another size than the keys
  Q: {shape: [2, 2, 3, 4], range: [-1.5, 1.5]}
  K: {shape: [2, 2, 5, 4], range: [-1.5, 1.5]}
  V: {shape: [2, 2, 5, 6]}
values: [ordinary]
enums:
  softmax_precision: [1, 10, 11, 16]
free: |
  need(rank == 4 and prod(first) > 0)
  groups, keys = divisor(first[1]), size()
  K = (first[0], groups, keys, first[3])
  V = (first[0], groups, keys, pick(first[3], size()))
scenarios:
  scale:
    vary:
      scale: [0.3, 1.0, 0.0]
  exact_scale:  # its root is exact too, so the result needs every digit of float64
    attributes: {scale: 0.25}
    types: {T1: [float64]}
  nan:  # it stays in its own query's row
    inputs: {Q: {values: [sparse_nan]}}
  large_scores:  # exp overflows unless the row's largest is taken off
    inputs: {Q: {range: [5, 6]}, K: {range: [5, 6]}}
    attributes: {scale: 1.0}
  softmax_precision:
    vary:
      softmax_precision: [1, 10, 11, 16]
  few_roundings:  # equal scores, so each result is the mean of two whole numbers
    inputs:
      Q: {shape: [2, 2, 3, 4], range: [0, 0]}
      K: {shape: [2, 2, 2, 4]}
      V: {shape: [2, 2, 2, 6], range: [1, 8], multiple_of: 1}
    types: {T1: [bfloat16, float16]}
    checker: few_roundings.within_five_roundings
  grouped:  # neighbouring query heads share a key head
    inputs: {Q: {shape: [2, 6, 3, 4]}}
    combine: zip
    vary:
      K: [[2, 2, 5, 4], [2, 3, 5, 4], [2, 1, 5, 4]]
      V: [[2, 2, 5, 6], [2, 3, 5, 6], [2, 1, 5, 6]]
  lengths:
    combine: zip
    vary:
      Q: [[1, 2, 1, 4], [1, 1, 7, 1], [1, 2, 33, 8]]
      K: [[1, 2, 9, 4], [1, 1, 1, 1], [1, 2, 65, 8]]
      V: [[1, 2, 9, 4], [1, 1, 1, 3], [1, 2, 65, 8]]
  causal:  # the modifier gets float32 from the 16-bit types too
    types: {T1: [float32, float16]}
    attributes:
      score_mod: |
        causal (float[] scores) => (float[] masked)
        <int64 zero = {0}, int64 one = {1}, int64 two = {2}, int64 three = {3}, int64[1] last = {1}, float never = {-inf}>
        {
          sizes = Shape(scores)
          queries = Gather(sizes, two)
          keys = Gather(sizes, three)
          query = Range(zero, queries, one)
          key = Range(zero, keys, one)
          column = Unsqueeze(query, last)
          seen = GreaterOrEqual(column, key)
          masked = Where(seen, scores, never)
        }
  soft_cap:  # the modifier gets the scores after the scale
    attributes:
      scale: 1.0
      score_mod: |
        capped (float[] scores) => (float[] result) <float cap = {0.75}>
        {
          share = Div(scores, cap)
          bent = Tanh(share)
          result = Mul(bent, cap)
        }
    vary:
      scale: [0.3]
  bias_by_head:  # the modifier sees the query heads, and not the fewer key heads
    inputs: {Q: {shape: [2, 4, 3, 4]}}
    attributes:
      score_mod: |
        sloped (float[] scores) => (float[] result)
        <float[4, 1, 1] slopes = {1, 0.5, -0.25, 2}, float[5] distance = {0, -1, -2, -3, -4}>
        {
          bias = Mul(slopes, distance)
          result = Add(scores, bias)
        }
  dropped_keys:  # what the modifier makes of the probabilities is not normalised again
    attributes:
      prob_mod: |
        dropped (float[] probs) => (float[] result) <float[5] kept = {2, 0, 1, 0, 0.5}>
        {
          result = Mul(probs, kept)
        }
  both_modifiers:
    types: {T1: [float32, float64]}
    attributes:
      score_mod: |
        negated ($T1[] scores) => ($T1[] result) { result = Neg(scores) }
      prob_mod: |
        squared ($T1[] probs) => ($T1[] result) { result = Mul(probs, probs) }
  modifier_in_float16:
    attributes:
      softmax_precision: 10
      score_mod: |
        positive (float16[] scores) => (float16[] result) { result = Abs(scores) }
  real_sizes:
    costly: true
    inputs:
      Q: {shape: [9, 8, 17, 64], range: [-1, 1]}
      K: {shape: [9, 2, 70, 64], range: [-1, 1]}
      V: {shape: [9, 2, 70, 64], range: [0.5, 4]}
