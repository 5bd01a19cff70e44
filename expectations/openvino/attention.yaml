format: 1
backend: openvino
faults:
  - name: attention-ignores-windows
    outcome: fail
    versions: ">=2026.5"
    where: {op: Attention, version: 25, when: 'matters(left_window_size=None, right_window_size=None)'}
    wrong: as_if(left_window_size=None, right_window_size=None)
    does: The answer is the same with and without left_window_size and right_window_size.
    standard: A query attends only the keys within its window.

  - name: attention-ignores-softmax-precision
    outcome: fail
    versions: ">=2026.5"
    where: {op: Attention, scenario: cast_before_softmax}
    wrong: as_if(softmax_precision=None)
    does: The answer is the same with and without softmax_precision.
    standard: The weights are cast to that type before the softmax.

  - name: causal-mask-ignores-the-length-of-the-past
    outcome: fail
    versions: ">=2026.5"
    where: {op: Attention, when: 'is_causal and size(past_key) and length(K, -2) != length(Q, -2)'}
    wrong: >-
      output == 'Y' and min([min(V), min(past_value)]) <= got <= max([max(V), max(past_value)]) and any(got != 0) or
      output != 'Y' and (0 <= got <= 1 and any(got != 0) or got < -1e38)
    does: >-
      The mask's offset is the number of keys less the number of queries. That is wrong when K and Q differ in length.
    standard: Query i attends key j if j <= i + past_sequence_length.

  - name: attention-mask-of-rank-one
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Attention mask input shape not compatible with other inputs'
    where: {op: Attention, scenario: mask_shapes}
