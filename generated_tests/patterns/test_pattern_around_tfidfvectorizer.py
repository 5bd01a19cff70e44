"""pattern.around_TfIdfVectorizer

Generated from specs/text/TfIdfVectorizer.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_AROUND_TFIDFVECTORIZER_21 = Operator(
    "around_TfIdfVectorizer",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X": "int64", "Y_step": "float32"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="Y = TfIdfVectorizer <max_gram_length: int = 2, max_skip_count: int = 0, min_gram_length: int = 1, mode: string = \"TF\", ngram_counts: ints = [0, 3, 11], ngram_indexes: ints = [0, 1, 2, 3, 4, 5, 6, 7, 8], pool_int64s: ints = [0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0]> (X) Y_1 = QuantizeLinear (Y, Y_step)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TFIDFVECTORIZER_21.scenario("q_uint8_no_zero_point", X=tensor((3, 29), range=(0, 4)), Y_step=0.103, calls={"QuantizeLinear": ("quantization.quantize_21", "selection"), "TfIdfVectorizer": ("ngrams.tf_idf", "arithmetic")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_tfidfvectorizer_21_q_uint8_no_zero_point(backend, case):
    backend.check(case)


PATTERN_AROUND_TFIDFVECTORIZER_21 = Operator(
    "around_TfIdfVectorizer",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int64"},
    outputs={"Y_1": ""},
    types=["T"],
    graph="X = Transpose <perm: ints = [1, 0]> (X_in) Y = TfIdfVectorizer <max_gram_length: int = 2, max_skip_count: int = 0, min_gram_length: int = 1, mode: string = \"TF\", ngram_counts: ints = [0, 3, 11], ngram_indexes: ints = [0, 1, 2, 3, 4, 5, 6, 7, 8], pool_int64s: ints = [0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0]> (X) Y_1 = Transpose <perm: ints = [1, 0]> (Y)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TFIDFVECTORIZER_21.scenario("transposes", X_in=tensor((29, 3), range=(0, 4)), calls={"Transpose": ("reshaping.transpose", "copy"), "TfIdfVectorizer": ("ngrams.tf_idf", "arithmetic")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_tfidfvectorizer_21_transposes(backend, case):
    backend.check(case)


PATTERN_AROUND_TFIDFVECTORIZER_21 = Operator(
    "around_TfIdfVectorizer",
    21,
    family="patterns",
    opsets=(21, 21),
    accuracy="composed",
    inputs={"X_in": "int64", "X_sizes": "int64"},
    outputs={"Y": ""},
    types=["T"],
    graph="X = Reshape (X_in, X_sizes) Y = TfIdfVectorizer <max_gram_length: int = 2, max_skip_count: int = 0, min_gram_length: int = 1, mode: string = \"TF\", ngram_counts: ints = [0, 3, 11], ngram_indexes: ints = [0, 1, 2, 3, 4, 5, 6, 7, 8], pool_int64s: ints = [0, 2, 3, 1, 2, 2, 1, 3, 3, 0, 4, 1, 2, 3, 2, 2, 0]> (X)",
)


@pytest.mark.parametrize("case", PATTERN_AROUND_TFIDFVECTORIZER_21.scenario("reshaped_inputs", X_in=tensor((87,), range=(0, 4)), X_sizes=[3, 29], calls={"Reshape": ("reshaping.reshape", "copy"), "TfIdfVectorizer": ("ngrams.tf_idf", "arithmetic")}).cases(
    model("int64", values=["ordinary"]),
), ids=str)
def test_pattern_around_tfidfvectorizer_21_reshaped_inputs(backend, case):
    backend.check(case)
