"""pattern.bert_first_layer

Generated from specs/patterns/bert_first_layer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_BERT_FIRST_LAYER_11 = Operator(
    "bert_first_layer",
    11,
    family="patterns",
    opsets=(11, 11),
    accuracy="composed",
    inputs={"all_word_ids": "int64", "all_kind_ids": "int64", "starts": "int64", "ends": "int64", "word_table": "T", "place_table": "T", "kind_table": "T", "start": "int64", "step": "int64", "mask": "int64", "scale": "T", "shift": "T", "q_w": "T", "k_w": "T", "v_w": "T", "out_w": "T", "q_b": "T", "k_b": "T", "v_b": "T", "out_b": "T", "one": "T", "low": "T", "root": "T", "split": "int64", "merge": "int64", "two": "T", "epsilon": "T"},
    outputs={"y": ""},
    types=["T"],
    graph="word_ids = Slice(all_word_ids, starts, ends) kind_ids = Slice(all_kind_ids, starts, ends) sizes = Shape(word_ids) length = Gather(sizes, step) limit = Cast<to = 7>(length) steps = Range(start, limit, step) row = Unsqueeze<axes = [0]>(steps) place_ids = Expand(row, sizes) words = Gather(word_table, word_ids) places = Gather(place_table, place_ids) placed = Add(words, places) kinds = Gather(kind_table, kind_ids) x = Add(placed, kinds) mean = ReduceMean<axes = [-1]>(x) centred = Sub(x, mean) squared = Pow(centred, two) variance = ReduceMean<axes = [-1]>(squared) guarded = Add(variance, epsilon) deviation = Sqrt(guarded) unit = Div(centred, deviation) gained = Mul(unit, scale) normal = Add(gained, shift) q_product = MatMul(normal, q_w) q_flat = Add(q_product, q_b) q_heads = Reshape(q_flat, split) q = Transpose<perm = [0, 2, 1, 3]>(q_heads) k_product = MatMul(normal, k_w) k_flat = Add(k_product, k_b) k_heads = Reshape(k_flat, split) k = Transpose<perm = [0, 2, 3, 1]>(k_heads) v_product = MatMul(normal, v_w) v_flat = Add(v_product, v_b) v_heads = Reshape(v_flat, split) v = Transpose<perm = [0, 2, 1, 3]>(v_heads) rows = Unsqueeze<axes = [1]>(mask) wide = Unsqueeze<axes = [2]>(rows) kept = Cast<to = 1>(wide) dropped = Sub(one, kept) penalty = Mul(dropped, low) scores = MatMul(q, k) scaled = Div(scores, root) masked = Add(scaled, penalty) weights = Softmax<axis = 3>(masked) context = MatMul(weights, v) by_token = Transpose<perm = [0, 2, 1, 3]>(context) joined = Reshape(by_token, merge) product = MatMul(joined, out_w) biased = Add(product, out_b) y = Add(biased, normal)",
)


@pytest.mark.parametrize("case", PATTERN_BERT_FIRST_LAYER_11.scenario(all_word_ids=tensor((2, 4), range=(0, 4)), all_kind_ids=tensor((2, 4), range=(0, 1)), starts=[0, 0], ends=[2, 3], word_table=(5, 8), place_table=(4, 8), kind_table=(2, 8), start=0, step=1, mask=[[1, 1, 1], [1, 1, 0]], scale=tensor((8,), range=(0.5, 1)), shift=tensor((8,), range=(-1, 1)), q_w=tensor((8, 8), range=(-0.5, 0.5)), k_w=tensor((8, 8), range=(-0.5, 0.5)), v_w=tensor((8, 8), range=(-0.5, 0.5)), out_w=tensor((8, 8), range=(-0.5, 0.5)), q_b=tensor((8,), range=(-1, 1)), k_b=tensor((8,), range=(-1, 1)), v_b=(8,), out_b=(8,), one=1, low=-16, root=2, split=[0, 0, 2, 4], merge=[0, 0, 8], two=2, epsilon=1e-05, constant=["word_table", "place_table", "kind_table", "scale", "shift", "q_w", "k_w", "v_w", "out_w", "q_b", "k_b", "v_b", "out_b"], runtime=["ends", "mask"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_in_range", "conversion"), "Div": ("arithmetic.div", "division"), "Expand": ("reshaping.expand", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "Range": ("creation.range_", "arithmetic"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Softmax": ("softmax.softmax_flattened", "transcendental"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float32", symbolic="batch", values=["ordinary"]),
    model("float32", runtime=["word_table", "place_table", "kind_table", "scale", "shift", "q_w", "k_w", "v_w", "out_w", "q_b", "k_b", "v_b", "out_b"], symbolic="all", values=["ordinary"]),
    model("float32", all_word_ids=(4, 6), all_kind_ids=(4, 6), word_table=(7, 8), place_table=(6, 8), kind_table=(4, 8), runtime=["word_table", "place_table", "kind_table", "scale", "shift", "q_w", "k_w", "v_w", "out_w", "q_b", "k_b", "v_b", "out_b"], symbolic="all", values=["ordinary"]),
    model("float32", all_word_ids=(2, 3), all_kind_ids=(2, 3), place_table=(3, 8), runtime=["word_table", "place_table", "kind_table", "scale", "shift", "q_w", "k_w", "v_w", "out_w", "q_b", "k_b", "v_b", "out_b"], symbolic="all", values=["ordinary"]),
), ids=str)
def test_pattern_bert_first_layer_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_BERT_FIRST_LAYER_11.scenario("known_sizes", all_word_ids=tensor((2, 4), range=(0, 4)), all_kind_ids=tensor((2, 4), range=(0, 1)), starts=[0, 0], ends=[2, 3], word_table=(5, 8), place_table=(4, 8), kind_table=(2, 8), start=0, step=1, mask=[[1, 1, 1], [1, 1, 0]], scale=tensor((8,), range=(0.5, 1)), shift=tensor((8,), range=(-1, 1)), q_w=tensor((8, 8), range=(-0.5, 0.5)), k_w=tensor((8, 8), range=(-0.5, 0.5)), v_w=tensor((8, 8), range=(-0.5, 0.5)), out_w=tensor((8, 8), range=(-0.5, 0.5)), q_b=tensor((8,), range=(-1, 1)), k_b=tensor((8,), range=(-1, 1)), v_b=(8,), out_b=(8,), one=1, low=-16, root=2, split=[0, 0, 2, 4], merge=[0, 0, 8], two=2, epsilon=1e-05, constant=["word_table", "place_table", "kind_table", "scale", "shift", "q_w", "k_w", "v_w", "out_w", "q_b", "k_b", "v_b", "out_b"], runtime=["mask"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "Cast": ("cast.cast_in_range", "conversion"), "Div": ("arithmetic.div", "division"), "Expand": ("reshaping.expand", "copy"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "MatMul": ("linalg.matmul", "dot"), "Mul": ("arithmetic.mul", "arithmetic"), "Pow": ("transcendental.power", "transcendental"), "Range": ("creation.range_", "arithmetic"), "ReduceMean": ("reduction.reduce_mean", "dot"), "Reshape": ("reshaping.reshape", "copy"), "Shape": ("creation.shape", "copy"), "Slice": ("layout.slice_axes", "copy"), "Softmax": ("softmax.softmax_flattened", "transcendental"), "Sqrt": ("numpy.sqrt", "division"), "Sub": ("arithmetic.sub", "arithmetic"), "Transpose": ("reshaping.transpose", "copy"), "Unsqueeze": ("reshaping.unsqueeze", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_pattern_bert_first_layer_11_known_sizes(backend, case):
    backend.check(case)
