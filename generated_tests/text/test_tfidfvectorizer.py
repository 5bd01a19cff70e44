"""TfIdfVectorizer: https://onnx.ai/onnx/operators/onnx__TfIdfVectorizer.html

Generated from specs/text/TfIdfVectorizer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

TFIDFVECTORIZER_9 = Operator(
    "TfIdfVectorizer",
    9,
    family="text",
    opsets=(9, 29),
    accuracy="arithmetic",
    inputs={"X": "T"},
    outputs={"Y": "float32"},
    reference="ngrams.tf_idf",
    types=["T"],
    attributes={"max_gram_length": "int", "max_skip_count": "int", "min_gram_length": "int", "mode": "string", "ngram_counts": "ints", "ngram_indexes": "ints", "pool_int64s": "ints", "pool_strings": "strings", "weights": "floats"},
)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario(X=tensor((3, 29), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8]).cases(
    model("int64", values=["ordinary", "simple"], smoke=True),
    model("int64", runs=2, values=["ordinary", "simple"]),
    model("int64", mode="IDF", values=["ordinary", "simple"]),
    model("int64", mode="TFIDF", values=["ordinary", "simple"]),
    model("int32", values=["ordinary", "simple"]),
    model("int32", mode="IDF", values=["ordinary", "simple"]),
    model("int32", mode="TFIDF", values=["ordinary", "simple"]),
    model("int64", X=(29,), values=["ordinary"]),
    model("int64", X=(1, 7), values=["ordinary"]),
    model("int64", X=(4, 1), values=["ordinary"]),
    model("int64", X=(1,), values=["ordinary"]),
    model("int64", X=(2, 600), values=["ordinary"]),
    model("int64", symbolic="all", values=["ordinary"]),
    model("int64", X=(5, 31), symbolic="all", values=["ordinary"]),
    model("int64", X=(2, 27), symbolic="all", values=["ordinary"]),
    model("int64", symbolic="batch", values=["ordinary"]),
    model("int64", X=(5, 29), symbolic="batch", values=["ordinary"]),
    model("int64", X=(2, 29), symbolic="batch", values=["ordinary"]),
    model("int64", constant=["X"], runs=2, values=["ordinary"]),
    model("int64", constant=["X"], values=["ordinary"]),
    model("int64", opset=10, values=["ordinary"]),
    model("int64", opset=11, values=["ordinary"]),
    model("int64", opset=12, values=["ordinary"]),
    model("int64", opset=13, values=["ordinary"]),
    model("int64", opset=14, values=["ordinary"]),
    model("int64", opset=15, values=["ordinary"]),
    model("int64", opset=16, values=["ordinary"]),
    model("int64", opset=17, values=["ordinary"]),
    model("int64", opset=18, values=["ordinary"]),
    model("int64", opset=19, values=["ordinary"]),
    model("int64", opset=20, values=["ordinary"]),
    model("int64", opset=21, values=["ordinary"]),
    model("int64", opset=22, values=["ordinary"]),
    model("int64", opset=23, values=["ordinary"]),
    model("int64", opset=24, values=["ordinary"]),
    model("int64", opset=25, values=["ordinary"]),
    model("int64", opset=26, values=["ordinary"]),
    model("int64", opset=27, values=["ordinary"]),
    model("int64", opset=28, values=["ordinary"]),
    model("int64", opset=29, values=["ordinary"]),
    model("int64", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("int64", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("int64", spelling="exporter_names", values=["ordinary"]),
    model("int64", spelling="colliding_names", values=["ordinary"]),
    model("int64", spelling="annotated", values=["ordinary"]),
    model("int64", spelling="subgraph", values=["ordinary"]),
    model("int64", constant=["X"], spelling="listed", values=["ordinary"]),
    model("int64", spelling="unused_input", values=["ordinary"]),
    model("int64", spelling="input_as_output", values=["ordinary"]),
    model("int64", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("int64", spelling="overridden", values=["ordinary"]),
    model("int64", spelling="function", values=["ordinary"]),
    model("int64", spelling="nested_functions", values=["ordinary"]),
    model("int64", X=(3, 29, 2), values=["invalid"], broken_rule="X has the shape [C] or [N, C]", output_ranks={"Y": 2}),
    model("int64", max_gram_length=0, values=["invalid"], broken_rule="lengths and skips are counts", output_ranks={"Y": 2}),
    model("int64", min_gram_length=0, values=["invalid"], broken_rule="lengths and skips are counts", output_ranks={"Y": 2}),
    model("int64", mode="no_such_value", values=["invalid"], broken_rule="mode is TF, IDF or TFIDF", output_ranks={"Y": 2}),
    model("int64", ngram_counts=[0, 3, 4], values=["invalid"], broken_rule="each part of the pool holds whole n-grams", output_ranks={"Y": 2}),
    model("int64", ngram_counts=[0, 3], values=["invalid"], broken_rule="each n-gram has one index and one weight", output_ranks={"Y": 2}),
    model("int64", ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, -1], values=["invalid"], broken_rule="an index is a coordinate of Y", output_ranks={"Y": 2}),
), ids=str)
def test_tfidfvectorizer_9(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("lengths", X=tensor((3, 90), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8]).cases(
    model("int64", max_gram_length=1, values=["ordinary"]),
    model("int64", min_gram_length=2, values=["ordinary"]),
    model("int64", min_gram_length=3, max_gram_length=3, values=["ordinary"]),
    model("int64", max_gram_length=3, values=["ordinary"]),
    model("int64", min_gram_length=2, max_gram_length=3, values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("longer_than_the_pool", X=tensor((3, 90), range=(0, 4)), mode="TF", min_gram_length=1, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8], max_gram_length=4).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_longer_than_the_pool(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("skips", X=tensor((3, 12), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8]).cases(
    model("int64", values=["ordinary"]),
    model("int64", max_skip_count=1, values=["ordinary"]),
    model("int64", max_skip_count=2, values=["ordinary"]),
    model("int64", max_skip_count=10, values=["ordinary"]),
    model("int64", max_skip_count=40, values=["ordinary"]),
    model("int64", min_gram_length=2, values=["ordinary"]),
    model("int64", mode="IDF", values=["ordinary"]),
    model("int64", max_skip_count=1, min_gram_length=2, mode="IDF", values=["ordinary"]),
    model("int64", max_skip_count=2, min_gram_length=2, mode="IDF", values=["ordinary"]),
    model("int64", max_skip_count=10, min_gram_length=2, mode="IDF", values=["ordinary"]),
    model("int64", max_skip_count=40, min_gram_length=2, mode="IDF", values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_skips(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("skips_of_single_tokens", X=tensor((12,), range=(0, 4)), mode="TF", min_gram_length=1, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8], max_gram_length=1, max_skip_count=3).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_skips_of_single_tokens(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("skips_in_trigrams", X=[[1, 9, 2, 9, 3, 9, 9, 9, 9], [9, 9, 9, 9, 2, 9, 2, 9, 0]], mode="TF", pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8], min_gram_length=3, max_gram_length=3, max_skip_count=2, runtime=["X"]).cases(
    model("int64", values=["ordinary"]),
    model("int64", max_skip_count=1, advisory=["ordinary"]),
    model("int64", min_gram_length=1, values=["ordinary"]),
    model("int64", max_skip_count=1, min_gram_length=1, advisory=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_skips_in_trigrams(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("uneven_skips", X=[1, 2, 9, 3], mode="TF", min_gram_length=1, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8], max_gram_length=3, max_skip_count=1, runtime=["X"]).cases(
    model("int64", advisory=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_uneven_skips(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("examples", X=[94, 17, 36, 12, 28], mode="TF", max_gram_length=2, max_skip_count=0, min_gram_length=2, pool_int64s=[94, 17, 17, 36, 94, 12, 17, 28], ngram_counts=[0, 0], ngram_indexes=[1, 0, 2, 3], runtime=["X"]).cases(
    model("int64", values=["ordinary"]),
    model("int64", max_skip_count=1, values=["ordinary"]),
    model("int64", max_skip_count=2, values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_examples(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("rows_apart", X=[[3, 3, 1], [2, 0, 3], [3, 4, 2], [1, 2, 0]], mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8], runtime=["X"]).cases(
    model("int64", values=["ordinary"]),
    model("int64", max_skip_count=1, values=["ordinary"]),
    model("int64", max_gram_length=3, values=["ordinary"]),
    model("int64", max_skip_count=1, max_gram_length=3, values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_rows_apart(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("overlaps", X=[3, 3, 3, 3, 1, 2, 1, 2, 1], mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8], runtime=["X"]).cases(
    model("int64", values=["ordinary"]),
    model("int64", max_skip_count=2, values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_overlaps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("weights", X=tensor((3, 29), range=(0, 4)), min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8], mode="TFIDF", weights=[0.1, 2.7, -1.3, 0.7, 0, 1000.1, 0.001, 5, 6]).cases(
    model("int64", values=["ordinary"]),
    model("int64", mode="TF", values=["ordinary"]),
    model("int64", mode="IDF", values=["ordinary"]),
    model("int64", max_skip_count=2, values=["ordinary"]),
    model("int64", mode="TF", max_skip_count=2, values=["ordinary"]),
    model("int64", mode="IDF", max_skip_count=2, values=["ordinary"]),
    model("int64", X=(29,), values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("reordered", X=tensor((3, 29), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[4, 0, 7, 1, 8, 2, 3, 6, 5]).cases(
    model("int64", values=["ordinary"]),
    model("int64", mode="IDF", values=["ordinary"]),
    model("int64", mode="TFIDF", values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_reordered(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("reordered_weights", X=tensor((2, 29), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[4, 0, 7, 1, 8, 2, 3, 6, 5], weights=[1, 2, 3, 4, 5, 6, 7, 8, 9]).cases(
    model("int64", values=["ordinary"]),
    model("int64", mode="IDF", values=["ordinary"]),
    model("int64", mode="TFIDF", values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_reordered_weights(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("unused_coordinates", X=tensor((2, 29), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[1, 2, 12, 4, 5, 7, 8, 9, 10]).cases(
    model("int64", values=["ordinary"]),
    model("int64", mode="IDF", values=["ordinary"]),
    model("int64", X=(29,), values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_unused_coordinates(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("shared_coordinate", X=tensor((29,), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 0, 1, 2, 2, 3, 4, 5, 6]).cases(
    model("int64", advisory=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_shared_coordinate(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("repeated_in_pool", X=tensor((29,), range=(0, 4)), mode="TF", min_gram_length=1, max_skip_count=0, pool_int64s=[1, 2, 1], ngram_counts=[0], ngram_indexes=[0, 1, 2], max_gram_length=1).cases(
    model("int64", advisory=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_repeated_in_pool(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("no_bigrams_in_pool", X=[1, 2, 3, 1, 2, 3, 2], mode="TF", min_gram_length=1, max_skip_count=0, pool_int64s=[2, 1, 2, 3, 3, 1, 2], ngram_counts=[0, 1, 1], ngram_indexes=[0, 1, 2], max_gram_length=3, runtime=["X"]).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_no_bigrams_in_pool(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("five_grams", X=[1, 2, 1, 2, 1, 2, 1, 3], mode="TF", min_gram_length=1, max_skip_count=0, pool_int64s=[1, 2, 1, 2, 1, 1, 2, 1, 2, 3], ngram_counts=[0, 0, 0, 0, 0], ngram_indexes=[0, 1], max_gram_length=5, runtime=["X"]).cases(
    model("int64", values=["ordinary"]),
    model("int64", min_gram_length=5, values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_five_grams(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("nothing_found", X=tensor((2, 5), range=(5, 9)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8]).cases(
    model("int64", values=["ordinary"]),
    model("int64", mode="IDF", values=["ordinary"]),
    model("int64", X=(5,), values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_nothing_found(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("empty", X=tensor((0,), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8]).cases(
    model("int64", values=["ordinary"]),
    model("int64", X=(2, 0), values=["ordinary"]),
    model("int64", X=(1, 0), values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_empty(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("no_rows", X=tensor((0, 5), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8]).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_no_rows(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("wide_pool", X=[1, -1, -1, 16777217, 2147483647, -2147483648, 1, -1], mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[4294967297, 4294967295, -1, 16777216, 16777217, 2147483647, -2147483648, 1, -1], ngram_counts=[0, 7], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7], runtime=["X"]).cases(
    model("int64", values=["ordinary"]),
    model("int32", values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_wide_pool(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("wide_tokens", X=[9007199254740993, 4294967297, "max", "min", 9007199254740993, 1], mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[9007199254740992, 9007199254740993, 1, "max", "max", "min"], ngram_counts=[0, 4], ngram_indexes=[0, 1, 2, 3, 4], runtime=["X"]).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_wide_tokens(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("words", X=tensor((3, 90), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_strings=["a", "ab", "cat", "Cat", "42", "a", "b", "cat", "dog", "B", "a"], ngram_counts=[0, 5], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7], weights=[0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]).cases(
    model("string", values=["ordinary", "specials"]),
    model("string", mode="IDF", values=["ordinary", "specials"]),
    model("string", mode="TFIDF", values=["ordinary", "specials"]),
    model("string", max_skip_count=4, values=["ordinary", "specials"]),
    model("string", mode="IDF", max_skip_count=4, values=["ordinary", "specials"]),
    model("string", mode="TFIDF", max_skip_count=4, values=["ordinary", "specials"]),
    model("string", X=(90,), values=["ordinary", "specials"]),
    model("string", X=(2, 0), values=["ordinary"]),
    model("string", pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], values=["invalid"], broken_rule="one pool is set, of the input's kind", output_ranks={"Y": 2}),
), ids=str)
def test_tfidfvectorizer_9_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("odd_words", X=["", "a b", "a", "b", "", '\xe9', 'e\u0301', '\xe9', '\u65e5', "ab", "c", "a ", "a b", "c"], mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_strings=["", "a b", "a", '\xe9', "a", "b", "a", "bc", "ab", "c", "b", "", "a", "b c", '\xe9', '\u65e5'], ngram_counts=[0, 4], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], runtime=["X"]).cases(
    model("string", values=["ordinary"]),
    model("string", max_skip_count=1, values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_odd_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", TFIDFVECTORIZER_9.scenario("real_sizes", X=tensor((67, 1031), range=(0, 4)), mode="TF", min_gram_length=1, max_gram_length=2, max_skip_count=0, pool_int64s=[0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0], ngram_counts=[0, 3, 11], ngram_indexes=[0, 1, 2, 3, 4, 5, 6, 7, 8]).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_tfidfvectorizer_9_real_sizes(backend, case):
    backend.check(case)
