import numpy as np
import pytest

from opconform.references import Invalid


def parts(numbers):
    numbers = np.asarray(numbers, dtype=complex)
    return np.stack([numbers.real, numbers.imag], axis=-1)


def output(answer):
    assert not answer.unspecified
    return answer.outputs["output"].value


@pytest.mark.parametrize("inverse", [0, 1])
@pytest.mark.parametrize("length", [3, 5, 8])
def test_dft_is_the_sum_in_the_text(compute, length, inverse):
    x = [1 + 2j, -3, 0.5j, 4 - 1j, 2]
    turn = (2j if inverse else -2j) * np.pi / length
    sums = [sum(np.exp(turn * k * n) * each for n, each in enumerate(x[:length])) for k in range(length)]
    inputs = {"input": parts(x), "dft_length": np.int64(length)}
    got = output(compute("DFT-20", inputs, {"output": "float64"}, inverse=inverse))
    np.testing.assert_allclose(got, parts(sums) / (length if inverse else 1), atol=1e-13)


def test_the_default_axis_of_dft_changed(compute):
    inputs = {"input": np.ones((1, 4, 6, 1))}
    assert output(compute("DFT-17", inputs, {"output": "float64"}, onesided=1)).shape == (1, 3, 6, 2)
    assert output(compute("DFT-20", inputs, {"output": "float64"}, onesided=1)).shape == (1, 4, 4, 2)


@pytest.mark.parametrize(
    ("length", "expected"),
    [(None, [3, 1]), (1, [4]), (4, [2, 1, 0, 1]), (3, [8 / 3, 2 / 3, 2 / 3])],
)
def test_a_one_sided_inverse_cuts_or_pads_its_bins(compute, length, expected):
    inputs = {"input": parts([4, 2])} | ({"dft_length": np.int64(length)} if length else {})
    got = output(compute("DFT-20", inputs, {"output": "float64"}, onesided=1, inverse=1))
    np.testing.assert_allclose(got, np.c_[expected], atol=1e-15)


def test_the_spectrum_of_no_real_signal_is_open(compute):
    assert compute("DFT-20", {"input": parts([4, 2j])}, {"output": "float64"}, onesided=1, inverse=1).unspecified


@pytest.mark.parametrize(("surplus", "is_open"), [([1 + 2j, 9], False), ([5, 9], True)])
def test_the_first_surplus_bin_must_mirror_its_partner(compute, surplus, is_open):
    inputs = {"input": parts([4, 1 - 2j, 2, *surplus]), "dft_length": np.int64(4)}
    answer = compute("DFT-20", inputs, {"output": "float64"}, onesided=1, inverse=1)
    np.testing.assert_allclose(answer.outputs["output"].array.ravel(), [2, 1.5, 1, -0.5])
    assert bool(answer.unspecified) == is_open


def test_a_one_sided_transform_takes_real_input(compute):
    with pytest.raises(Invalid, match="only real input"):
        compute("DFT-20", {"input": parts([1, 2])}, {"output": "float64"}, onesided=1)


def test_stft_windows_each_frame(compute):
    inputs = {"signal": np.arange(1.0, 7).reshape(1, 6, 1), "frame_step": np.int64(3), "window": np.array([1.0, 10])}
    np.testing.assert_allclose(
        output(compute("STFT-17", inputs, {"output": "float64"})), parts([[[21, -19], [54, -46]]])
    )


def test_the_default_frame_is_the_whole_signal(compute):
    inputs = {"signal": np.ones((1, 4, 1)), "frame_step": np.int64(1)}
    np.testing.assert_allclose(output(compute("STFT-17", inputs, {"output": "float64"})), parts([[[4, 0, 0]]]))


@pytest.mark.parametrize(
    ("version", "end", "quarter"),
    [
        ("HannWindow-17", 0, 0.5),
        ("BlackmanWindow-17", 0, 0.34),
        ("HammingWindow-17", 4 / 46, 25 / 46),
        ("HammingWindow-29", 0.08, 0.54),
    ],
)
def test_a_periodic_window_is_a_longer_symmetric_one_less_its_end(compute, version, end, quarter):
    symmetric = output(compute(version, {"size": np.int64(5)}, {"output": "float32"}, periodic=0))
    periodic = output(compute(version, {"size": np.int64(4)}, {"output": "float32"}))
    np.testing.assert_allclose(symmetric, [end, quarter, 1, quarter, end], atol=1e-7)
    np.testing.assert_array_equal(periodic, symmetric[:4])


def test_windows_that_are_open(compute):
    assert compute("HannWindow-17", {"size": np.int64(1)}, {"output": "float32"}, periodic=0).unspecified
    assert compute("HannWindow-17", {"size": np.int64(4)}, {"output": "int32"}).unspecified


def test_mel_weights_are_decided_only_for_a_lone_bin_at_a_peak(compute):
    def matrix(bands):
        counts = {"num_mel_bins": np.int64(bands), "dft_length": np.int64(8), "sample_rate": np.int64(6400)}
        edges = {"lower_edge_hertz": np.float32(1416), "upper_edge_hertz": np.float32(1800)}
        return compute("MelWeightMatrix-17", counts | edges, {"output": "float32"})

    assert output(matrix(1)).tolist() == [[0], [0], [1], [0], [0]]
    assert matrix(2).unspecified
