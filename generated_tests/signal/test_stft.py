"""STFT: https://onnx.ai/onnx/operators/onnx__STFT.html

Generated from specs/signal/STFT.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

STFT_17 = Operator(
    "STFT",
    17,
    family="signal",
    opsets=(17, 29),
    accuracy="dot",
    inputs={"signal": "T1", "frame_step": "T2", "window": "T1", "frame_length": "T2"},
    outputs={"output": "T1"},
    reference="fourier.stft",
    types=["T1", "T2"],
    optional=["window", "frame_length"],
    attributes={"onesided": "int"},
    defaults={"onesided": 1},
)


@pytest.mark.parametrize("case", STFT_17.scenario(signal=(2, 21, 1), frame_step=3, window=(8,), frame_length=8).cases(
    model("float32", "int64", values=["ordinary", "exact_sums"], smoke=True),
    model("float32", "int64", runs=2, values=["ordinary", "exact_sums"]),
    model("float32", "int64", onesided=0, values=["ordinary", "exact_sums"]),
    model("float64", "int64", values=["ordinary", "exact_sums"]),
    model("float64", "int64", onesided=0, values=["ordinary", "exact_sums"]),
    model("float16", "int64", values=["ordinary", "exact_sums"]),
    model("float16", "int64", onesided=0, values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", onesided=0, values=["ordinary", "exact_sums"]),
    model("float32", "int32", values=["ordinary", "exact_sums"]),
    model("float32", "int32", onesided=0, values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["frame_step", "frame_length"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", frame_step=2, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", without=["window"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["frame_length"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["frame_length"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["frame_length", "window"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["frame_length", "window"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", "int64", signal=(1, 8, 1), values=["ordinary", "exact_sums"]),
    model("float32", "int64", signal=(0, 12, 1), values=["ordinary", "exact_sums"]),
    model("float32", "int64", symbolic="all", values=["ordinary", "exact_sums"]),
    model("float32", "int64", signal=(4, 23, 1), symbolic="all", values=["ordinary"]),
    model("float32", "int64", signal=(2, 19, 1), symbolic="all", values=["ordinary"]),
    model("float32", "int64", symbolic="batch", values=["ordinary", "exact_sums"]),
    model("float32", "int64", signal=(6, 21, 1), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", signal=(4, 21, 1), symbolic="batch", values=["ordinary"]),
    model("float32", "int64", constant=["signal"], runs=2, values=["ordinary"]),
    model("float32", "int64", constant=["signal"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["frame_step"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", frame_step=2, runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", constant=["window"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["frame_length"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", constant=["signal", "window"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", opset=18, values=["ordinary"]),
    model("float32", "int64", opset=19, values=["ordinary"]),
    model("float32", "int64", opset=20, values=["ordinary"]),
    model("float32", "int64", opset=21, values=["ordinary"]),
    model("float32", "int64", opset=22, values=["ordinary"]),
    model("float32", "int64", opset=23, values=["ordinary"]),
    model("float32", "int64", opset=24, values=["ordinary"]),
    model("float32", "int64", opset=25, values=["ordinary"]),
    model("float32", "int64", opset=26, values=["ordinary"]),
    model("float32", "int64", opset=27, values=["ordinary"]),
    model("float32", "int64", opset=28, values=["ordinary"]),
    model("float32", "int64", opset=29, values=["ordinary"]),
    model("float16", "int64", constant=["window"], values=["ordinary"]),
    model("float32", "int64", constant=["window"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", "int64", constant=["window"], spelling="typed_fields", values=["ordinary"]),
    model("float16", "int64", constant=["window"], spelling="typed_fields", values=["ordinary"]),
    model("float32", "int64", spelling="exporter_names", values=["ordinary"]),
    model("float32", "int64", spelling="colliding_names", values=["ordinary"]),
    model("float32", "int64", spelling="annotated", values=["ordinary"]),
    model("float32", "int64", spelling="subgraph", values=["ordinary"]),
    model("float32", "int64", constant=["window"], spelling="listed", values=["ordinary"]),
    model("float32", "int64", spelling="unused_input", values=["ordinary"]),
    model("float32", "int64", spelling="input_as_output", values=["ordinary"]),
    model("float32", "int64", constant=["window"], spelling="external_data", values=["ordinary"]),
    model("float32", "int64", spelling="overridden", values=["ordinary"]),
    model("float16", "int64", spelling="overridden", values=["ordinary"]),
    model("float32", "int64", spelling="function", values=["ordinary"]),
    model("float32", "int64", spelling="nested_functions", values=["ordinary"]),
    model("float32", "int64", runtime=["frame_step"], values=["invalid"], last_element={"frame_step": 0}, broken_rule="frame_step and frame_length are positive", output_ranks={"output": 4}),
    model("float32", "int64", frame_step=[3, 3], runtime=["frame_step"], values=["invalid"], broken_rule="frame_step is a scalar", output_ranks={"output": 4}),
    model("float32", "int64", runtime=["frame_length"], values=["invalid"], last_element={"frame_length": 9}, broken_rule="the window's length equals frame_length", output_ranks={"output": 4}),
    model("float32", "int64", runtime=["frame_length"], values=["invalid"], last_element={"frame_length": 7}, broken_rule="the window's length equals frame_length", output_ranks={"output": 4}),
    model("float32", "int64", runtime=["frame_length"], values=["invalid"], last_element={"frame_length": 1099511627776}, broken_rule="the window's length equals frame_length", output_ranks={"output": 4}),
    model("float32", "int64", signal=(2, 21, 2), symbolic="all", values=["invalid"], broken_rule="a one-sided forward transform takes only real input", output_ranks={"output": 4}),
    model("float32", "int64", signal=(2, 21), values=["invalid"], broken_rule="the signal has rank 3", output_ranks={"output": 4}),
    model("float32", "int64", signal=(2, 0, 1), symbolic="all", values=["invalid"], broken_rule="the number of frames is not negative", output_ranks={"output": 4}),
    model("float32", "int64", window=(), values=["invalid"], broken_rule="the window has rank 1", output_ranks={"output": 4}),
), ids=str)
def test_stft_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STFT_17.scenario("steps", signal=(3, 24, 1), frame_step=3, window=(8,), frame_length=8).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", frame_step=1, values=["ordinary"]),
    model("float32", "int64", frame_step=4, values=["ordinary"]),
    model("float32", "int64", frame_step=8, values=["ordinary"]),
    model("float32", "int64", frame_step=11, values=["ordinary"]),
    model("float32", "int64", frame_step=16, values=["ordinary"]),
    model("float32", "int64", frame_step=17, values=["ordinary"]),
    model("float32", "int64", frame_step=100, values=["ordinary"]),
    model("float32", "int64", onesided=0, values=["ordinary"]),
    model("float32", "int64", onesided=1, values=["ordinary"]),
    model("float32", "int64", frame_step=1, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_step=1, onesided=1, values=["ordinary"]),
    model("float32", "int64", frame_step=4, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_step=4, onesided=1, values=["ordinary"]),
    model("float32", "int64", frame_step=8, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_step=8, onesided=1, values=["ordinary"]),
    model("float32", "int64", frame_step=11, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_step=11, onesided=1, values=["ordinary"]),
    model("float32", "int64", frame_step=16, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_step=16, onesided=1, values=["ordinary"]),
    model("float32", "int64", frame_step=17, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_step=17, onesided=1, values=["ordinary"]),
    model("float32", "int64", frame_step=100, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_step=100, onesided=1, values=["ordinary"]),
    model("float32", "int64", runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=1, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=4, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=8, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=11, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=16, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=17, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=100, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", onesided=1, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=1, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=1, onesided=1, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=4, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=4, onesided=1, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=8, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=8, onesided=1, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=11, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=11, onesided=1, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=16, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=16, onesided=1, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=17, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=17, onesided=1, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=100, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_step=100, onesided=1, runtime=["frame_step", "frame_length"], values=["ordinary"]),
), ids=str)
def test_stft_17_steps(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STFT_17.scenario("four_points", signal=(2, 21, 1), frame_step=3, window=(4,), frame_length=4).cases(
    model("bfloat16", "int64", values=["exact_sums"]),
    model("bfloat16", "int32", values=["exact_sums"]),
    model("bfloat16", "int64", runtime=["frame_step", "frame_length"], values=["exact_sums"]),
), ids=str)
def test_stft_17_four_points(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STFT_17.scenario("window_gives_the_length", signal=(2, 21, 1), frame_step=3, window=(5,)).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", window=(1,), values=["ordinary"]),
    model("float32", "int64", window=(2,), values=["ordinary"]),
    model("float32", "int64", window=(6,), values=["ordinary"]),
    model("float32", "int64", window=(16,), values=["ordinary"]),
    model("float32", "int64", window=(21,), values=["ordinary"]),
    model("float32", "int64", onesided=0, values=["ordinary"]),
    model("float32", "int64", window=(1,), onesided=0, values=["ordinary"]),
    model("float32", "int64", window=(2,), onesided=0, values=["ordinary"]),
    model("float32", "int64", window=(6,), onesided=0, values=["ordinary"]),
    model("float32", "int64", window=(16,), onesided=0, values=["ordinary"]),
    model("float32", "int64", window=(21,), onesided=0, values=["ordinary"]),
    model("float32", "int64", runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", window=(1,), runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", window=(2,), runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", window=(6,), runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", window=(16,), runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", window=(21,), runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", onesided=0, runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", window=(1,), onesided=0, runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", window=(2,), onesided=0, runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", window=(6,), onesided=0, runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", window=(16,), onesided=0, runtime=["frame_step"], values=["ordinary"]),
    model("float32", "int64", window=(21,), onesided=0, runtime=["frame_step"], values=["ordinary"]),
), ids=str)
def test_stft_17_window_gives_the_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STFT_17.scenario("rectangular", signal=(2, 21, 1), frame_step=3, frame_length=8).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", frame_length=1, values=["ordinary"]),
    model("float32", "int64", frame_length=5, values=["ordinary"]),
    model("float32", "int64", frame_length=6, values=["ordinary"]),
    model("float32", "int64", frame_length=16, values=["ordinary"]),
    model("float32", "int64", frame_length=21, values=["ordinary"]),
    model("float32", "int64", onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_length=1, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_length=5, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_length=6, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_length=16, onesided=0, values=["ordinary"]),
    model("float32", "int64", frame_length=21, onesided=0, values=["ordinary"]),
    model("float32", "int64", runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_length=1, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_length=5, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_length=6, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_length=16, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_length=21, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_length=1, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_length=5, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_length=6, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_length=16, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", frame_length=21, onesided=0, runtime=["frame_step", "frame_length"], values=["ordinary"]),
), ids=str)
def test_stft_17_rectangular(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STFT_17.scenario("one_frame", signal=(2, 7, 1), frame_step=3).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", onesided=0, values=["ordinary"]),
    model("float32", "int64", runtime=["frame_step"], values=["ordinary"]),
), ids=str)
def test_stft_17_one_frame(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STFT_17.scenario("complex", signal=(3, 21, 2), frame_step=3, window=(8,), frame_length=8, onesided=0).cases(
    model("float32", "int64", values=["ordinary", "exact_sums"]),
    model("float64", "int64", values=["ordinary", "exact_sums"]),
    model("float16", "int64", values=["ordinary", "exact_sums"]),
    model("bfloat16", "int64", values=["ordinary", "exact_sums"]),
    model("float32", "int32", values=["ordinary", "exact_sums"]),
    model("float32", "int64", runtime=["frame_step", "frame_length"], values=["ordinary"]),
    model("float32", "int64", without=["window"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["frame_length"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["frame_length"], blank="inputs", values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["frame_length", "window"], values=["ordinary", "exact_sums"]),
    model("float32", "int64", without=["frame_length", "window"], blank="inputs", values=["ordinary", "exact_sums"]),
), ids=str)
def test_stft_17_complex(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STFT_17.scenario("complex_odd_frames", signal=(1, 21, 2), frame_step=3, window=(5,), frame_length=5, onesided=0).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float32", "int64", runtime=["frame_step", "frame_length"], values=["ordinary"]),
), ids=str)
def test_stft_17_complex_odd_frames(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STFT_17.scenario("speech", signal=(1, 1031, 1), frame_step=160, window=tensor((400,), range=(0, 1)), frame_length=400, constant=["window"]).cases(
    model("float32", "int64", values=["ordinary"]),
    model("float64", "int64", values=["ordinary"]),
    model("float32", "int32", values=["ordinary"]),
    model("float32", "int64", runtime=["frame_step", "window", "frame_length"], values=["ordinary"]),
), ids=str)
def test_stft_17_speech(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STFT_17.scenario("shorter_than_a_frame", signal=(2, 7, 1), frame_step=3, window=(8,), frame_length=8).cases(
    model("float32", "int64", advisory=["ordinary"]),
    model("float32", "int64", runtime=["frame_step", "frame_length"], advisory=["ordinary"]),
), ids=str)
def test_stft_17_shorter_than_a_frame(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", STFT_17.scenario("real_sizes", signal=(9, 8009, 1), frame_step=160, window=tensor((512,), range=(0, 1)), frame_length=512, constant=["window"]).cases(
    model("float32", "int64", values=["ordinary"]),
), ids=str)
def test_stft_17_real_sizes(backend, case):
    backend.check(case)
