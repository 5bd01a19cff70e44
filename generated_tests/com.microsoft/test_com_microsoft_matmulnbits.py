"""com.microsoft.MatMulNBits: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md

Generated from specs/com.microsoft/MatMulNBits.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, beside, model, tensor

COM_MICROSOFT_MATMULNBITS_1 = Operator(
    "MatMulNBits",
    1,
    family="com.microsoft",
    opsets=(13, 29),
    accuracy="dot",
    inputs={"A": "T1", "B": "uint8", "scales": "T1", "zero_points": "T3", "g_idx": "int32", "bias": "T1"},
    outputs={"Y": "T1"},
    reference=beside(__file__, "../../specs/com.microsoft/products.py:matmul_n_bits"),
    types=["T1", "T3"],
    optional=["zero_points", "g_idx", "bias"],
    attributes={"K": "int", "N": "int", "accuracy_level": "int", "bits": "int", "block_size": "int", "weight_prepacked": "int"},
    defaults={"accuracy_level": 0, "bits": 4, "weight_prepacked": 0},
    domain="com.microsoft",
    standard="onnxruntime's operator text",
    standard_link="https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits",
)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario(A=tensor((2, 3, 20), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255), values=["ordinary"]), scales=tensor((5, 2), range=(-0.2, 0.5), values=["ordinary"]), zero_points=tensor((5, 1), range=(16, 19), values=["ordinary"]), bias=tensor((5,), values=["ordinary"]), K=20, N=5, block_size=16, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "uint8", values=["ordinary", "sparse_nan"], smoke=True),
    model("float32", "uint8", runs=2, values=["ordinary", "sparse_nan"]),
    model("float16", "uint8", values=["ordinary", "sparse_nan"]),
    model("bfloat16", "uint8", values=["ordinary", "sparse_nan"]),
    model("float32", "uint8", runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", without=["zero_points"], values=["ordinary"]),
    model("float32", "uint8", without=["bias"], values=["ordinary"]),
    model("float32", "uint8", without=["bias"], blank="inputs", values=["ordinary"]),
    model("float32", "uint8", without=["bias", "zero_points"], values=["ordinary"]),
    model("float32", "uint8", without=["bias", "zero_points"], blank="inputs", values=["ordinary"]),
    model("float32", "uint8", symbolic="all", values=["ordinary"]),
    model("float32", "uint8", runtime=["B", "scales", "zero_points", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", "uint8", A=(2, 9, 20), runtime=["B", "scales", "zero_points", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", "uint8", A=(2, 6, 20), runtime=["B", "scales", "zero_points", "bias"], symbolic="all", values=["ordinary"]),
    model("float32", "uint8", symbolic="batch", values=["ordinary"]),
    model("float32", "uint8", constant=["A"], runs=2, values=["ordinary"]),
    model("float32", "uint8", constant=["A"], values=["ordinary"]),
    model("float32", "uint8", runtime=["B"], values=["ordinary"]),
    model("float32", "uint8", runtime=["scales"], values=["ordinary"]),
    model("float32", "uint8", runtime=["zero_points"], values=["ordinary"]),
    model("float32", "uint8", runtime=["bias"], values=["ordinary"]),
    model("float32", "uint8", spelling="constant_nodes", values=["ordinary"]),
    model("float32", "uint8", spelling="typed_fields", values=["ordinary"]),
    model("float16", "uint8", spelling="typed_fields", values=["ordinary"]),
    model("float32", "uint8", spelling="exporter_names", values=["ordinary"]),
    model("float32", "uint8", spelling="colliding_names", values=["ordinary"]),
    model("float32", "uint8", spelling="annotated", values=["ordinary"]),
    model("float32", "uint8", spelling="subgraph", values=["ordinary"]),
    model("float32", "uint8", spelling="listed", values=["ordinary"]),
    model("float32", "uint8", spelling="unused_input", values=["ordinary"]),
    model("float32", "uint8", spelling="input_as_output", values=["ordinary"]),
    model("float32", "uint8", spelling="external_data", values=["ordinary"]),
    model("float32", "uint8", spelling="overridden", values=["ordinary"]),
    model("float16", "uint8", spelling="overridden", values=["ordinary"]),
    model("float32", "uint8", spelling="function", values=["ordinary"]),
    model("float32", "uint8", spelling="nested_functions", values=["ordinary"]),
    model("float32", "uint8", B=(5, 2, 7), symbolic="all", values=["invalid"], broken_rule="B has the packed shape", output_ranks={"Y": 3}),
    model("float32", "uint8", zero_points=(5, 2), symbolic="all", values=["invalid"], broken_rule="the zero points have a row for each of the N outputs", output_ranks={"Y": 3}),
    model("float32", "uint8", K=21, values=["invalid"], broken_rule="the last axis of A is K long", output_ranks={"Y": 3}),
    model("float32", "uint8", accuracy_level=5, values=["invalid"], broken_rule="accuracy_level is 0 to 4", output_ranks={"Y": 3}),
    model("float32", "uint8", block_size=17, values=["invalid"], broken_rule="the block size is a power of two from 16", output_ranks={"Y": 3}),
    model("float32", "uint8", scales=(5, 3), symbolic="all", values=["invalid"], broken_rule="the scales have a row for each of the N outputs", output_ranks={"Y": 3}),
    model("float32", "uint8", bias=(4,), symbolic="all", values=["invalid"], broken_rule="the bias is N long", output_ranks={"Y": 3}),
), ids=str)
def test_com_microsoft_matmulnbits_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("any_zero_points", A=tensor((2, 3, 20), range=(-4, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(0, 255)), bias=(5,), K=20, N=5, block_size=16, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "uint8", values=["ordinary"]),
    model("float16", "uint8", values=["ordinary"]),
    model("float32", "uint8", runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_any_zero_points(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("one_term", A=[[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1]], B=tensor((9, 1, 8), range=(0, 255)), scales=tensor((9, 1), range=(-0.2, 0.5)), block_size=16, K=16, N=9, weight_prepacked=0, constant=["B", "scales"], runtime=["A"]).cases(
    model("float32", "uint8", values=["ordinary"]),
    model("float16", "uint8", values=["ordinary"]),
    model("bfloat16", "uint8", values=["ordinary"]),
    model("float32", "uint8", runtime=["B", "scales"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_one_term(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("bits", A=tensor((2, 3, 48), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 3), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(0, 255)), bias=(5,), N=5, block_size=16, K=48, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "uint8", bits=2, B=(5, 3, 4), values=["ordinary"]),
    model("float32", "uint8", bits=2, B=(5, 3, 4), without=["zero_points"], values=["ordinary"]),
    model("float32", "uint8", bits=4, B=(5, 3, 8), zero_points=(5, 2), values=["ordinary"]),
    model("float32", "uint8", bits=8, B=(5, 3, 16), zero_points=(5, 3), values=["ordinary"]),
    model("float32", "uint8", bits=8, B=(5, 3, 16), without=["zero_points"], values=["ordinary"]),
    model("float32", "uint8", bits=2, B=(5, 3, 4), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", bits=2, B=(5, 3, 4), without=["zero_points"], runtime=["B", "scales", "bias"], values=["ordinary"]),
    model("float32", "uint8", bits=4, B=(5, 3, 8), zero_points=(5, 2), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", bits=8, B=(5, 3, 16), zero_points=(5, 3), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", bits=8, B=(5, 3, 16), without=["zero_points"], runtime=["B", "scales", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("blocks", A=tensor((2, 3, 20), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(0, 255)), bias=(5,), K=20, N=5, block_size=16, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "uint8", block_size=32, K=64, A=(3, 64), B=(5, 2, 16), values=["ordinary"]),
    model("float32", "uint8", block_size=32, K=67, A=(3, 67), B=(5, 3, 16), scales=(5, 3), zero_points=(5, 2), values=["ordinary"]),
    model("float32", "uint8", block_size=64, K=131, A=(1, 131), B=(5, 3, 32), scales=(5, 3), zero_points=(5, 2), values=["ordinary"]),
    model("float32", "uint8", block_size=128, K=128, A=(2, 128), B=(5, 1, 64), scales=(5, 1), values=["ordinary"]),
    model("float32", "uint8", block_size=256, K=259, A=(1, 259), B=(5, 2, 128), values=["ordinary"]),
    model("float32", "uint8", block_size=512, K=520, A=(2, 520), B=(5, 2, 256), values=["ordinary"]),
    model("float32", "uint8", K=1, A=(4, 1), B=(5, 1, 8), scales=(5, 1), values=["ordinary"]),
    model("float32", "uint8", block_size=32, K=64, A=(3, 64), B=(5, 2, 16), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", block_size=32, K=67, A=(3, 67), B=(5, 3, 16), scales=(5, 3), zero_points=(5, 2), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", block_size=64, K=131, A=(1, 131), B=(5, 3, 32), scales=(5, 3), zero_points=(5, 2), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", block_size=128, K=128, A=(2, 128), B=(5, 1, 64), scales=(5, 1), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", block_size=256, K=259, A=(1, 259), B=(5, 2, 128), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", block_size=512, K=520, A=(2, 520), B=(5, 2, 256), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", K=1, A=(4, 1), B=(5, 1, 8), scales=(5, 1), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_blocks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("unpacked_zero_points", A=tensor((2, 3, 20), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 2), range=(0, 3)), bias=(5,), K=20, N=5, block_size=16, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "float32", values=["ordinary"]),
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("float32", "float32", runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_unpacked_zero_points(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("one_term_unpacked", A=[[0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], B=tensor((9, 1, 8), range=(0, 255)), scales=tensor((9, 1), range=(-0.2, 0.5)), zero_points=tensor((9, 1), range=(0, 3)), block_size=16, K=16, N=9, constant=["B", "scales", "zero_points"], runtime=["A"]).cases(
    model("float16", "float16", values=["ordinary"]),
    model("bfloat16", "bfloat16", values=["ordinary"]),
    model("float16", "float16", runtime=["B", "scales", "zero_points"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_one_term_unpacked(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("unpacked_by_bits", A=tensor((2, 3, 20), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 2), range=(0, 3)), bias=(5,), K=20, N=5, block_size=16, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "float32", bits=2, B=(5, 2, 4), values=["ordinary"]),
    model("float32", "float32", bits=8, B=(5, 2, 16), values=["ordinary"]),
    model("float32", "float32", bits=2, B=(5, 2, 4), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "float32", bits=8, B=(5, 2, 16), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_unpacked_by_bits(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("rows", A=tensor((2, 3, 20), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(16, 19)), bias=(5,), K=20, N=5, block_size=16, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "uint8", A=(20,), values=["ordinary"]),
    model("float32", "uint8", A=(1, 1, 20), values=["ordinary"]),
    model("float32", "uint8", A=(37, 20), values=["ordinary"]),
    model("float32", "uint8", A=(2, 1, 3, 20), values=["ordinary"]),
    model("float32", "uint8", A=(0, 20), values=["ordinary"]),
    model("float32", "uint8", runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", A=(20,), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", A=(1, 1, 20), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", A=(37, 20), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", A=(2, 1, 3, 20), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", A=(0, 20), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_rows(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("accuracy_levels", A=tensor((2, 3, 20), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(16, 19)), bias=(5,), K=20, N=5, block_size=16, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "uint8", accuracy_level=0, values=["ordinary"]),
    model("float32", "uint8", accuracy_level=1, values=["ordinary"]),
    model("float32", "uint8", accuracy_level=2, values=["ordinary"]),
    model("float32", "uint8", accuracy_level=4, values=["ordinary"]),
    model("float32", "uint8", runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_accuracy_levels(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("downcast", A=[[0.3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1.7]], B=tensor((9, 1, 8), range=(0, 255)), scales=tensor((9, 1), range=(-0.2, 0.5)), block_size=16, K=16, N=9, constant=["B", "scales"], runtime=["A"]).cases(
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "uint8", accuracy_level=2, values=["ordinary"]),
    model("float32", "uint8", accuracy_level=3, values=["ordinary"]),
    model("float32", "uint8", runtime=["B", "scales"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_downcast(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("in_int8", A=tensor((7, 67), range=(0, 1.5), multiple_of=1.5), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 3), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(0, 255)), bias=(5,), N=5, accuracy_level=4, K=67, block_size=32, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "uint8", bits=4, B=(5, 3, 16), zero_points=(5, 2), values=["ordinary"]),
    model("float32", "uint8", bits=4, A=(1, 67), B=(5, 3, 16), zero_points=(5, 2), values=["ordinary"]),
    model("float32", "uint8", bits=4, B=(5, 3, 16), without=["zero_points"], values=["ordinary"]),
    model("float32", "uint8", bits=8, B=(5, 3, 32), zero_points=(5, 3), values=["ordinary"]),
    model("float32", "uint8", bits=8, A=(1, 67), B=(5, 3, 32), without=["zero_points"], values=["ordinary"]),
    model("float32", "uint8", bits=2, B=(5, 3, 8), values=["ordinary"]),
    model("float32", "uint8", bits=4, B=(5, 3, 16), zero_points=(5, 2), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", bits=4, A=(1, 67), B=(5, 3, 16), zero_points=(5, 2), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", bits=4, B=(5, 3, 16), without=["zero_points"], runtime=["B", "scales", "bias"], values=["ordinary"]),
    model("float32", "uint8", bits=8, B=(5, 3, 32), zero_points=(5, 3), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", bits=8, A=(1, 67), B=(5, 3, 32), without=["zero_points"], runtime=["B", "scales", "bias"], values=["ordinary"]),
    model("float32", "uint8", bits=2, B=(5, 3, 8), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_in_int8(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("in_int8_with_fed_scales", A=tensor((7, 20), range=(0, 1.5), multiple_of=1.5), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(16, 19)), K=20, N=5, block_size=16, accuracy_level=4, constant=["B", "zero_points"]).cases(
    model("float32", "uint8", values=["ordinary"]),
    model("float32", "uint8", runtime=["B", "zero_points"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_in_int8_with_fed_scales(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("omitted", A=tensor((2, 3, 20), range=(-1, 4)), B=tensor((0, 2, 8), range=(0, 255), values=["ordinary"]), scales=tensor((5, 2), range=(-0.2, 0.5), values=["ordinary"]), zero_points=tensor((5, 1), range=(16, 19), values=["ordinary"]), bias=tensor((5,), values=["ordinary"]), K=20, N=5, block_size=16, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "uint8", values=["ordinary", "sparse_nan"]),
    model("float32", "uint8", B=(5, 0, 8), values=["ordinary"]),
    model("float32", "uint8", B=(0, 0, 0), values=["ordinary"]),
    model("float32", "uint8", without=["bias"], values=["ordinary"]),
    model("float32", "uint8", B=(5, 0, 8), without=["bias"], values=["ordinary"]),
    model("float32", "uint8", B=(0, 0, 0), without=["bias"], values=["ordinary"]),
    model("float32", "uint8", runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", B=(5, 0, 8), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", B=(0, 0, 0), runtime=["B", "scales", "zero_points", "bias"], values=["ordinary"]),
    model("float32", "uint8", without=["bias"], runtime=["B", "scales", "zero_points"], values=["ordinary"]),
    model("float32", "uint8", B=(5, 0, 8), without=["bias"], runtime=["B", "scales", "zero_points"], values=["ordinary"]),
    model("float32", "uint8", B=(0, 0, 0), without=["bias"], runtime=["B", "scales", "zero_points"], values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_omitted(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("group_indices", A=tensor((3, 32), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((5, 2), range=(-0.2, 0.5)), zero_points=tensor((5, 1), range=(16, 19)), g_idx=[1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1], bias=(5,), N=5, block_size=16, K=32, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "uint8", advisory=["ordinary"]),
    model("float32", "uint8", runtime=["B", "scales", "zero_points", "g_idx", "bias"], advisory=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_group_indices(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("flat", A=tensor((2, 3, 20), range=(-1, 4)), B=tensor((5, 2, 8), range=(0, 255)), scales=tensor((10,), range=(-0.2, 0.5)), zero_points=tensor((5,), range=(16, 19)), bias=(5,), K=20, N=5, block_size=16, constant=["B", "scales", "zero_points", "bias"], advisory="only earlier texts had the scales and the zero points flat").cases(
    model("float32", "uint8", advisory=["ordinary"]),
    model("float32", "uint8", runtime=["B", "scales", "zero_points", "bias"], advisory=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_flat(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("long_sum", A=tensor((2, 1031), range=(-1, 4), values=["exact_sums"]), B=tensor((5, 33, 16), range=(0, 255), values=["ordinary"]), scales=tensor((5, 33), range=(1, 2), values=["ordinary"], multiple_of=1.0), zero_points=tensor((5, 17), range=(0, 255), values=["ordinary"]), bias=tensor((5,), values=["ordinary"]), N=5, K=1031, block_size=32, constant=["B", "scales", "zero_points", "bias"]).cases(
    model("float32", "uint8", values=["exact_sums", "ordinary"]),
    model("float32", "uint8", runtime=["B", "scales", "zero_points", "bias"], values=["exact_sums"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_long_sum(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", COM_MICROSOFT_MATMULNBITS_1.scenario("real_sizes", A=tensor((2, 3, 20), range=(0, 1), multiple_of=1.0), B=tensor((259, 32, 16), range=(0, 255)), scales=tensor((259, 32), range=(1, 2), multiple_of=1.0), zero_points=tensor((259, 16), range=(0, 255)), K=1024, N=259, block_size=32, constant=["B", "scales", "zero_points"]).cases(
    model("float32", "uint8", A=(9, 15, 1024), values=["ordinary"]),
    model("float32", "uint8", A=(1, 1, 1024), values=["ordinary"]),
    model("float32", "uint8", A=(9, 15, 1024), accuracy_level=4, values=["ordinary"]),
    model("float32", "uint8", A=(1, 1, 1024), accuracy_level=4, values=["ordinary"]),
), ids=str)
def test_com_microsoft_matmulnbits_1_real_sizes(backend, case):
    backend.check(case)
