format: 1
backend: reference
faults:
  - name: attention-ignores-negative-softcap
    outcome: fail
    versions: ">=1.24"
    where: {op: Attention, when: softcap < 0}
    wrong: as_if(softcap=0)
    does: It caps the scores only if softcap is positive.
    standard: The function body, and from opset 25 the text, apply the cap for any softcap but 0.
  - name: attention-raw-scores-are-capped
    outcome: fail
    versions: ">=1.24"
    where: {op: Attention, present: qk_matmul_output, attributes: {qk_matmul_output_mode: [0, null]}, when: softcap > 0}
    wrong: near(got, softcap * (1 - 2 / (exp(2 * expected / softcap) + 1)))
    does: In mode 0, qk_matmul_output has been through the softcap.
    standard: Mode 0 is the output of the matmul, and mode 1 that of the softcap.
  - name: attention-23-pads-the-mask
    outcome: fail
    versions: ">=1.24"
    where: {op: Attention, version: 23, id: "*/mask_shapes/attn_mask:3x1/*", when: "length(attn_mask, -1) == 1"}
    wrong: among(got, V)
    does: It pads a mask's last axis of 1 so that every key but the first is masked, as opset 24 does for short masks.
    standard: At opset 23 the mask is only broadcast.
  - name: attention-causal-takes-the-rows-of-the-mask
    outcome: fail
    versions: ">=1.24"
    where: {op: Attention, attributes: {is_causal: 1}, when: "length(attn_mask, -2) == 1 and length(Q, -2) > 1"}
    wrong: near(got, mean(got, 2)) and among(round(1000 * got), round(1000 * V))
    found_as: [[{op: Attention, attributes: {is_causal: 1}, when: "length(attn_mask, -2) == 1 and length(Q, -2) > 1"}]]
    does: It builds the causal triangle in the shape of attn_mask, so with a mask of one row every query sees what the first does.
    standard: The mask is broadcast over the queries, and query i attends key j if j <= i + offset.
