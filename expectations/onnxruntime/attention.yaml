format: 1
backend: onnxruntime
faults:
  - name: attention-mask-not-broadcast-over-queries
    outcome: error
    versions: ">=1.32"
    where: {op: Attention, version: [23, 24], scenario: [mask_shapes, causal_mask_of_one_row]}
    stage: run
    message: inconsistent q_sequence_length \(between attn_mask and Q\)
    does: It takes a mask with one row for several queries to be malformed.
    standard: The mask need only broadcast to (batch_size, q_num_heads, q_sequence_length, total_sequence_length).
  - name: attention-mask-must-span-the-keys
    outcome: error
    versions: ">=1.32"
    where:
      - {op: Attention, version: 23, scenario: mask_shapes}
      - {op: Attention, version: 24, scenario: [short_mask, external_cache_masked]}
    stage: run
    message: inconsistent total_sequence_length \(between attn_mask
    does: It takes a mask whose last axis is shorter than the keys to be malformed.
    standard: At opset 23 a last axis of 1 broadcasts. From 24 a short last axis is padded with -inf.
  - name: attention-ignores-negative-softcap
    outcome: fail
    versions: ">=1.32"
    where: {op: Attention, version: [23, 24], attributes: {softcap: -0.75}}
    wrong: as_if(softcap=0)
    does: The result is that of no softcap.
    standard: The function body applies softcap * tanh(scores / softcap) for any softcap but 0.
  - name: attention-single-query-not-causal
    outcome: fail
    versions: ">=1.32"
    where: {op: Attention, version: [23, 24], id: "*/cache_sizes/K:2x2x3x4/Q:2x2x1x4/*", when: "length(Q, -2) == 1"}
    wrong: as_if(is_causal=0)
    does: With a cache and one query, is_causal is ignored, so the query attends every new key.
    standard: Query i attends key j only if j <= i + past_sequence_length.
  - name: attention-masked-scores-are-finite
    outcome: fail
    versions: ">=1.32"
    where:
      - {op: Attention, version: [23, 24], attributes: {qk_matmul_output_mode: 2}, types: {U: bool}}
      - {op: Attention, version: [23, 24], attributes: {qk_matmul_output_mode: 2, is_causal: 1}}
    wrong: expected == -inf and got == lowest
    does: In qk_matmul_output, a disallowed position holds the lowest finite number.
    standard: Disallowed positions contribute -inf to the bias, which mode 2 includes.
  - name: attention-skips-the-softmax-cast
    outcome: fail
    versions: ">=1.32"
    processor: {has: sse2}  # other processors have kernels for other types
    where: {op: Attention, scenario: cast_before_softmax, attributes: {softmax_precision: 10}}
    wrong: as_if(softmax_precision=None)
    does: It runs the function body's float16 softmax in float32, and drops the Cast to float16 that comes before it.
    standard: The attention weights are cast to this type before the softmax.
  - name: linear-attention-cannot-reshape-empty-gates
    outcome: error
    versions: ">=1.32"
    where: {op: LinearAttention, empty: true}
    stage: run
    message: The input tensor cannot be reshaped to the requested shape
    does: It expands the node to a Reshape of the gates with a length of -1, which an empty tensor leaves open.
  - name: causal-conv-fails-on-no-samples
    outcome: error
    versions: ">=1.32"
    where: {op: CausalConvWithState, scenario: lengths, empty: true}
    stage: run
    message: "Conv node.*Invalid input shape"
    does: It expands the node to a Conv of the state alone, which is shorter than the kernel.
  - name: attention-lowest-mask-disables
    outcome: fail
    versions: ">=1.32"
    where: {op: Attention, version: [23, 24], scenario: low_mask, when: attn_mask == lowest, unless: {id: "*/attn_mask=*"}}
    wrong: got == 0 and any(got != 0)
    does: A query whose only visible key has the lowest finite number as its mask gets a row of zeros.
    standard: A float mask is added to the scores and disables nothing. Only a bias that is all -inf gives zeros.
