"""Values on their way to and from a worker."""

import ml_dtypes
import numpy as np
import pytest

from opconform.backends.worker.wire import digest_of, pack, unpack


@pytest.mark.parametrize("dtype", [bool, np.int64, np.float16, ml_dtypes.bfloat16, ml_dtypes.int4])
def test_an_array_comes_back_bit_for_bit(dtype):
    array = np.arange(6).reshape(2, 3).astype(dtype).T
    ((back, nothing),) = unpack(pack([[array, None]]))
    assert (back.dtype, back.shape, back.tobytes(), nothing) == (array.dtype, (3, 2), array.tobytes(), None)


@pytest.mark.parametrize("array", [np.array(["é"]), np.array(["é".encode()]), np.array(["é"], object)])
def test_every_form_of_strings_is_the_same_value(array):
    assert pack(array) == ("strings", (1,), ["é"])


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ({"Y": np.zeros(1)}, "dict"),
        (np.array([1], object), "an array of int objects"),
        (np.zeros(1, ">f4"), "an array of >f4"),
    ],
)
def test_what_is_no_onnx_value_is_only_described(value, words):
    assert unpack(pack(value)) == words


def test_a_digest_is_the_one_that_stored_results_hold():
    assert digest_of(pack([np.float32([1, 2]), np.array(["a"]), [None], {"Y": np.zeros(1)}])) == "b98ea564"
