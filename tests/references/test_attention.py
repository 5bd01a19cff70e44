import math

import numpy as np
import pytest
from numpy.testing import assert_allclose


def f32(values, *shape):
    return np.array(values, np.float32).reshape(shape or np.shape(values))


def attend(compute, version, queries, keys, more=None, outputs=(), **attributes):
    """Equal scores, so that the weights show the masks alone."""
    inputs = {"Q": np.zeros((1, 1, queries, 1), np.float32)} | dict.fromkeys("KV", f32([1] * keys, 1, 1, keys, 1))
    wanted = dict.fromkeys(["Y", *outputs, "qk_matmul_output"], "float32")
    return compute(f"Attention-{version}", inputs | (more or {}), wanted, **{"qk_matmul_output_mode": 3} | attributes)


def picture(answer):
    return ["".join(".#"[int(weight > 0)] for weight in row) for row in answer.outputs["qk_matmul_output"].value[0, 0]]


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        (4, ["#.......", "##......", "###.....", "####...."]),
        (8, ["#####...", "######..", "#######.", "########"]),
        (2, ["........", "........", "#.......", "##......"]),
    ],
)
def test_the_causal_frontier_follows_the_external_cache(compute, tokens, expected):
    answer = attend(compute, 24, 4, 8, {"nonpad_kv_seqlen": np.array([tokens])}, is_causal=1)
    assert picture(answer) == expected
    assert_allclose(answer.outputs["Y"].value.ravel(), ["#" in row for row in expected])


def test_the_window_of_the_text(compute):
    answer = attend(compute, 25, 4, 6, left_window_size=2, right_window_size=1)
    assert picture(answer) == ["##....", "###...", "####..", ".####."]


def test_a_single_query_does_not_see_later_new_keys(compute):
    past = dict.fromkeys(["past_key", "past_value"], f32([1, 1], 1, 1, 2, 1))
    assert picture(attend(compute, 23, 1, 3, past, ["present_key", "present_value"], is_causal=1)) == ["###.."]


def test_a_narrow_mask_is_broadcast_at_23_and_padded_from_24(compute):
    assert picture(attend(compute, 23, 1, 3, {"attn_mask": [[True]]})) == ["###"]
    assert picture(attend(compute, 24, 1, 3, {"attn_mask": [[True, True]]})) == ["##."]
    assert attend(compute, 24, 1, 3, {"attn_mask": [[True]]}).unspecified


@pytest.mark.parametrize("softcap", [2.0, -2.0])
@pytest.mark.parametrize(
    ("mode", "expected"), [(0, [3, 3]), (1, [2 * math.tanh(1.5)] * 2), (2, [2 * math.tanh(1.5), -math.inf])]
)
def test_the_softcap_lies_between_the_matmul_and_the_mask(compute, softcap, mode, expected):
    more = {"Q": f32([3], 1, 1, 1, 1), "attn_mask": [[True, False]]}
    answer = attend(compute, 23, 1, 2, more, softcap=softcap, qk_matmul_output_mode=mode)
    assert_allclose(answer.outputs["qk_matmul_output"].value.ravel(), expected)


def test_scores_are_cast_before_the_softmax(compute):
    answer = attend(compute, 25, 1, 2, {"attn_mask": f32([[8192, 8194]])}, softmax_precision=10)
    assert answer.outputs["qk_matmul_output"].value.ravel().tolist() == [0.5, 0.5]


def test_the_cast_before_the_softmax_may_cut_digits_off(compute):
    def error(*mask):
        return (
            attend(compute, 25, 1, 2, {"attn_mask": f32([mask])}, softmax_precision=10)
            .outputs["qk_matmul_output"]
            .error
        )

    assert error(8193, 8195).max() < 0.01
    assert error(8191, 8195).min() > 0.5  # the first score is 8192 when rounded, and 8188 when cut off


def test_adjacent_query_heads_share_a_key_head(compute):
    inputs = {"Q": f32([[[0] * 4]]), "K": f32([[[0, 0]]]), "V": f32([[[5, 7]]])}
    answer = compute("Attention-23", inputs, {"Y": "float32"}, q_num_heads=4, kv_num_heads=2)
    assert answer.outputs["Y"].array.tolist() == [[[5, 5, 7, 7]]]


@pytest.mark.parametrize(("interleaved", "expected"), [(0, [-3, -4, 1, 2, 5, 6]), (1, [-2, 1, -4, 3, 5, 6])])
def test_a_quarter_turn_of_part_of_a_head(compute, interleaved, expected):
    inputs = {"X": f32([[[1, 2, 3, 4, 5, 6]]]), "cos_cache": f32([[1, 1], [0, 0]]), "sin_cache": f32([[0, 0], [1, 1]])}
    attributes = {"num_heads": 1, "rotary_embedding_dim": 4, "interleaved": interleaved}
    answer = compute("RotaryEmbedding-23", inputs | {"position_ids": [[1]]}, {"Y": "float32"}, **attributes)
    assert answer.outputs["Y"].array.ravel().tolist() == expected
    assert not answer.unspecified
    assert compute("RotaryEmbedding-23", inputs | {"position_ids": [[-1]]}, {"Y": "float32"}, **attributes).unspecified


@pytest.mark.parametrize(
    ("rule", "state"),
    [("linear", 14), ("gated", 10), ("delta", 8 + 0.5 * (3 - 16)), ("gated_delta", 4 + 0.5 * (3 - 8))],
)
def test_each_update_rule(compute, rule, state):
    inputs = {"query": f32([[[5]]]), "key": f32([[[2]]]), "value": f32([[[3]]]), "past_state": f32([[[[8]]]])}
    inputs |= {"decay": f32([[[math.log(0.5)]]])} if "gated" in rule else {}
    inputs |= {"beta": f32([[[0.25]]])} if "delta" in rule else {}
    outputs = dict.fromkeys(["output", "present_state"], "float32")
    answer = compute("LinearAttention-29", inputs, outputs, q_num_heads=1, kv_num_heads=1, update_rule=rule)
    assert_allclose(answer.outputs["present_state"].value, state, rtol=1e-6)
    assert_allclose(answer.outputs["output"].value, 5 * state, rtol=1e-6)


def test_adjacent_value_heads_share_a_key_head(compute):
    inputs = {"query": f32([[[1, 1]]]), "key": f32([[[2, 3]]]), "value": f32([[[1] * 6]])}
    outputs = dict.fromkeys(["output", "present_state"], "float32")
    heads = {"q_num_heads": 2, "kv_num_heads": 2, "v_num_heads": 6}
    answer = compute("LinearAttention-29", inputs, outputs, update_rule="linear", **heads)
    assert answer.outputs["output"].array.ravel().tolist() == [2, 2, 2, 3, 3, 3]


def test_a_short_input_keeps_part_of_the_dilated_history(compute):
    inputs = {"input": f32([[[5]]]), "weight": f32([[[100, 10, 1]]]), "past_state": f32([[[1, 2, 3, 4]]])}
    answer = compute(
        "CausalConvWithState-29", inputs, dict.fromkeys(["output", "present_state"], "float32"), dilation=2
    )
    assert answer.outputs["output"].array.tolist() == [[[135]]]
    assert answer.outputs["present_state"].array.tolist() == [[[2, 3, 4, 5]]]


def test_the_only_visible_key_keeps_a_tight_bound_however_low_its_mask(compute):
    answer = attend(compute, 23, 1, 2, {"attn_mask": f32([[-1e10, 0]])}, is_causal=1)
    assert picture(answer) == ["#."]
    assert answer.outputs["Y"].error.max() < 1e-5
