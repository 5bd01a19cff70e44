"""The text operators, on values worked out from the standard."""

import numpy as np
import pytest


def text(value):
    return np.array(value, dtype=object)


def test_concat_broadcasts_and_keeps_every_character(compute):
    answer = compute("StringConcat-20", {"X": text([["\0a"], [""]]), "Y": text([" ", "b"])}, {"Z": "string"})
    assert answer.outputs["Z"].array.tolist() == [["\0a ", "\0ab"], [" ", "b"]]
    assert not answer.unspecified


@pytest.mark.parametrize("word", ["a\0", "\ufeffa"])
def test_a_trailing_null_or_a_leading_byte_order_mark_is_open(compute, split, normalize, word):
    assert compute("StringConcat-20", {"X": text(["b"]), "Y": text([word])}, {"Z": "string"}).unspecified
    assert compute("RegexFullMatch-20", {"X": text([word])}, {"Y": "bool"}, pattern="a").unspecified
    assert split([f"b,{word},c"], delimiter=",").unspecified
    assert normalize([word]).unspecified


@pytest.fixture
def split(compute):
    return lambda x, **given: compute("StringSplit-20", {"X": text(x)}, {"Y": "string", "Z": "int64"}, **given)


@pytest.mark.parametrize(
    ("x", "attributes", "substrings", "counts"),
    [
        (["a,,b", "c,"], {"delimiter": ","}, [["a", "", "b"], ["c", "", ""]], [3, 2]),
        (["a,b,c"], {"delimiter": ",", "maxsplit": 1}, [["a", "b,c"]], [2]),
        (["a  b"], {"delimiter": " "}, [["a", "", "b"]], [3]),
        ([" a \t\nb ", "c"], {"delimiter": ""}, [["a", "b"], ["c", ""]], [2, 1]),
        (["  a  b  c"], {"maxsplit": 1}, [["a", "b  c"]], [2]),
        (["a b "], {"maxsplit": 2}, [["a", "b"]], [2]),
        ("a b", {"maxsplit": 0}, ["a b"], 1),
    ],
)
def test_split(split, x, attributes, substrings, counts):
    answer = split(x, **attributes)
    assert [y.tolist() for y in answer.assemble().values()] == [substrings, counts]
    assert not answer.unspecified


@pytest.mark.parametrize(
    ("x", "attributes"),
    [([""], {"delimiter": ","}), ([" "], {}), (["a\xa0b"], {}), (["a b "], {"maxsplit": 1})],
)
def test_what_split_leaves_open(split, x, attributes):
    assert split(x, **attributes).unspecified


def test_no_strings_split_into_any_empty_shape(split):
    answer = split([])
    assert answer.any_empty_shape
    assert not answer.unspecified


@pytest.mark.parametrize(("space", "is_open"), [("\t", False), ("\r\n", False), ("\v", True), ("\f", True)])
def test_only_the_whitespace_of_every_definition_is_decided(split, space, is_open):
    assert bool(split([f"a{space}b"]).unspecified) == is_open


@pytest.fixture
def normalize(compute):
    return lambda x, **given: compute("StringNormalizer-10", {"X": text(x)}, {"Y": "string"}, **given)


@pytest.mark.parametrize(
    ("x", "attributes", "y"),
    [
        (["The", "the cat", ""], {"stopwords": ["the"]}, ["the cat", ""]),
        (["The", "the"], {"stopwords": ["the"], "is_case_sensitive": 1, "case_change_action": "LOWER"}, ["the"]),
        ([["a", "A"]], {"stopwords": ["a"]}, [[""]]),
        (["caf\xe9", "\u65e5x"], {"case_change_action": "UPPER"}, ["CAF\xc9", "\u65e5X"]),
    ],
)
def test_normalizer(normalize, x, attributes, y):
    answer = normalize(x, **attributes)
    assert answer.outputs["Y"].array.tolist() == y
    assert not answer.unspecified


@pytest.mark.parametrize(("word", "locale"), [("\xdf", "en_US"), ("\xe9", "C.UTF-8"), ("i", "tr_TR.UTF-8")])
def test_case_that_depends_on_the_platform_is_open(normalize, word, locale):
    assert normalize([word], case_change_action="UPPER", locale=locale).unspecified


@pytest.fixture
def vectorize(compute):
    """With the pool [17], [94, 17], [17, 36], [94, 12]."""
    usual = {"mode": "TF", "min_gram_length": 1, "max_gram_length": 2, "max_skip_count": 0}
    usual |= {"pool_int64s": [17, 94, 17, 17, 36, 94, 12], "ngram_counts": [0, 1], "ngram_indexes": [0, 1, 2, 3]}
    return lambda x, **given: compute("TfIdfVectorizer-9", {"X": x}, {"Y": "float32"}, **usual | given)


@pytest.mark.parametrize(
    ("attributes", "y"),
    [
        ({}, [2, 1, 1, 0]),
        ({"max_skip_count": 2}, [2, 1, 1, 1]),
        ({"max_skip_count": 3, "min_gram_length": 2}, [0, 2, 1, 1]),
        ({"mode": "IDF"}, [1, 1, 1, 0]),
        ({"weights": [3, 5, 7, 9]}, [2, 1, 1, 0]),
        ({"mode": "TFIDF", "weights": [3, 5, 7, 9], "ngram_indexes": [4, 0, 1, 2]}, [5, 7, 0, 0, 6]),
    ],
)
def test_tf_idf(vectorize, attributes, y):
    answer = vectorize([94, 17, 36, 12, 17], **attributes)
    assert answer.outputs["Y"].array.tolist() == y
    assert not answer.unspecified


def test_no_ngram_spans_two_rows(vectorize):
    assert vectorize([[1, 94], [17, 36]]).outputs["Y"].array.tolist() == [[0, 0, 0, 0], [1, 0, 1, 0]]


def test_skips_in_a_trigram_are_open_where_the_readings_differ(vectorize):
    trigram = {"pool_int64s": [1, 2, 3], "ngram_counts": [0, 0, 0], "ngram_indexes": [0], "max_gram_length": 3}
    assert vectorize([1, 0, 2, 0, 3], max_skip_count=1, **trigram).unspecified
    assert not vectorize([1, 0, 2, 0, 3], max_skip_count=2, **trigram).unspecified
