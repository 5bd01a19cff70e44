"""Range: https://onnx.ai/onnx/operators/onnx__Range.html

Generated from specs/creation/Range.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model

RANGE_11 = Operator(
    "Range",
    11,
    family="creation",
    opsets=(11, 26),
    accuracy="arithmetic",
    inputs={"start": "T", "limit": "T", "delta": "T"},
    outputs={"output": "T"},
    reference="creation.range_",
    types=["T"],
)


@pytest.mark.parametrize("case", RANGE_11.scenario(start=-7, limit=50, delta=3).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("float32", runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=-6, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", limit=51, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", delta=2, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", runtime=["start", "limit", "delta"], runs=2, values=["ordinary"]),
    model("float32", runtime=["start"], values=["ordinary"]),
    model("float32", start=-6, runtime=["start"], values=["ordinary"]),
    model("float32", runtime=["limit"], values=["ordinary"]),
    model("float32", limit=51, runtime=["limit"], values=["ordinary"]),
    model("float32", runtime=["delta"], values=["ordinary"]),
    model("float32", delta=2, runtime=["delta"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", opset=13, values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", opset=16, values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", opset=19, values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", opset=21, values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float32", opset=23, values=["ordinary"]),
    model("float32", opset=24, values=["ordinary"]),
    model("float32", opset=25, values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", spelling="constant_nodes", values=["ordinary"]),
    model("float32", spelling="typed_fields", values=["ordinary"]),
    model("int32", spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", spelling="listed", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="external_data", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", start=[-7, -7], runtime=["start"], values=["invalid"], broken_rule="the inputs are scalars", output_ranks={"output": 1}),
    model("float32", runtime=["delta"], values=["invalid"], last_element={"delta": 0.0}, broken_rule="the number of elements is finite", output_ranks={"output": 1}),
), ids=str)
def test_range_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_11.scenario("counts", start=-7, limit=50, delta=3).cases(
    model("float32", start=3, limit=10, values=["ordinary"]),
    model("float32", start=10, limit=4, delta=-2, values=["ordinary"]),
    model("float32", start=10, limit=-5, delta=-4, values=["ordinary"]),
    model("float32", start=-9, limit=-2, delta=2, values=["ordinary"]),
    model("float32", start=2, limit=3, delta=7, values=["ordinary"]),
    model("float32", start=5, limit=5, delta=1, values=["ordinary"]),
    model("float32", start=5, limit=1, delta=1, values=["ordinary"]),
    model("float32", start=1, limit=5, delta=-1, values=["ordinary"]),
    model("float32", start=0, limit=1031, delta=1, values=["ordinary"]),
    model("int32", start=3, limit=10, values=["ordinary"]),
    model("int32", start=10, limit=4, delta=-2, values=["ordinary"]),
    model("int32", start=10, limit=-5, delta=-4, values=["ordinary"]),
    model("int32", start=-9, limit=-2, delta=2, values=["ordinary"]),
    model("int32", start=2, limit=3, delta=7, values=["ordinary"]),
    model("int32", start=5, limit=5, delta=1, values=["ordinary"]),
    model("int32", start=5, limit=1, delta=1, values=["ordinary"]),
    model("int32", start=1, limit=5, delta=-1, values=["ordinary"]),
    model("int32", start=0, limit=1031, delta=1, values=["ordinary"]),
    model("float32", start=3, limit=10, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=10, limit=4, delta=-2, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=10, limit=-5, delta=-4, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=-9, limit=-2, delta=2, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=2, limit=3, delta=7, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=5, limit=5, delta=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=5, limit=1, delta=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=1, limit=5, delta=-1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=0, limit=1031, delta=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_11_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_11.scenario("fractions", start=-7, limit=50, delta=3).cases(
    model("float32", start=0.5, limit=2, delta=0.25, values=["ordinary"]),
    model("float32", start=1.2345678, limit=3, delta=0.3, values=["ordinary"]),
    model("float32", start=1, limit=-0.95, delta=-0.1, values=["ordinary"]),
    model("float32", start=1e-12, limit=4.5e-12, delta=1e-12, values=["ordinary"]),
    model("float64", start=0.5, limit=2, delta=0.25, values=["ordinary"]),
    model("float64", start=1.2345678, limit=3, delta=0.3, values=["ordinary"]),
    model("float64", start=1, limit=-0.95, delta=-0.1, values=["ordinary"]),
    model("float64", start=1e-12, limit=4.5e-12, delta=1e-12, values=["ordinary"]),
    model("float32", start=0.5, limit=2, delta=0.25, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=1.2345678, limit=3, delta=0.3, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=1, limit=-0.95, delta=-0.1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=1e-12, limit=4.5e-12, delta=1e-12, runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_11_fractions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_11.scenario("count_in_doubt", start=-7, limit=50, delta=3).cases(
    model("float32", start=0, limit=0.3, delta=0.1, advisory=["ordinary"]),
    model("float32", start=1, limit=1.3, delta=0.1, values=["ordinary"]),
    model("float64", start=0, limit=0.3, delta=0.1, values=["ordinary"]),
    model("float64", start=1, limit=1.3, delta=0.1, advisory=["ordinary"]),
    model("float32", start=0, limit=0.3, delta=0.1, runtime=["start", "limit", "delta"], advisory=["ordinary"]),
    model("float32", start=1, limit=1.3, delta=0.1, runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_11_count_in_doubt(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_11.scenario("large", start=16777217, limit=16777224, delta=2).cases(
    model("float64", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("float64", runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_11_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_11.scenario("huge", start=-7, limit=50, delta=3).cases(
    model("int64", start=9007199254740993, limit=9007199254740998, delta=1, values=["ordinary"]),
    model("int64", start=-9007199254740993, limit=-9007199254740998, delta=-2, values=["ordinary"]),
    model("int64", start=1, limit=15000000000, delta=4294967297, values=["ordinary"]),
    model("int64", start=9223372036854775800, limit="max", delta=1, values=["ordinary"]),
    model("int64", start=-9223372036854775801, limit="min", delta=-1, values=["ordinary"]),
    model("int64", start=9007199254740993, limit=9007199254740998, delta=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("int64", start=-9007199254740993, limit=-9007199254740998, delta=-2, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("int64", start=1, limit=15000000000, delta=4294967297, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("int64", start=9223372036854775800, limit="max", delta=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("int64", start=-9223372036854775801, limit="min", delta=-1, runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_11_huge(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_11.scenario("near_the_limit", start=32760, limit="max", delta=5).cases(
    model("int16", values=["ordinary"]),
    model("int16", runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_11_near_the_limit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_11.scenario("whole_span", start=-7, limit=50, delta=3).cases(
    model("int32", start=-30000, limit=30000, delta=7000, values=["ordinary"]),
    model("int16", start=-30000, limit=30000, delta=7000, advisory=["ordinary"]),
    model("int32", start=-30000, limit=30000, delta=7000, runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_11_whole_span(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_11.scenario("real_sizes", start=0, limit=70001, delta=1).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_range_11_real_sizes(backend, case):
    backend.check(case)


RANGE_27 = Operator(
    "Range",
    27,
    family="creation",
    opsets=(27, 29),
    accuracy="arithmetic",
    inputs={"start": "T", "limit": "T", "delta": "T"},
    outputs={"output": "T"},
    reference="creation.range_",
    types=["T"],
    attributes={"stash_type": "int"},
    defaults={"stash_type": 1},
)


@pytest.mark.parametrize("case", RANGE_27.scenario(start=-7, limit=50, delta=3).cases(
    model("float32", values=["ordinary"], smoke=True),
    model("float64", values=["ordinary"]),
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("int16", values=["ordinary"]),
    model("float32", runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=-6, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", limit=51, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", delta=2, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", runtime=["start"], values=["ordinary"]),
    model("float32", start=-6, runtime=["start"], values=["ordinary"]),
    model("float32", runtime=["limit"], values=["ordinary"]),
    model("float32", limit=51, runtime=["limit"], values=["ordinary"]),
    model("float32", runtime=["delta"], values=["ordinary"]),
    model("float32", delta=2, runtime=["delta"], values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_range_27(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_27.scenario("counts", start=-7, limit=50, delta=3).cases(
    model("float32", start=3, limit=10, values=["ordinary"]),
    model("float32", start=10, limit=4, delta=-2, values=["ordinary"]),
    model("float32", start=10, limit=-5, delta=-4, values=["ordinary"]),
    model("float32", start=-9, limit=-2, delta=2, values=["ordinary"]),
    model("float32", start=2, limit=3, delta=7, values=["ordinary"]),
    model("float32", start=5, limit=5, delta=1, values=["ordinary"]),
    model("float32", start=5, limit=1, delta=1, values=["ordinary"]),
    model("float32", start=1, limit=5, delta=-1, values=["ordinary"]),
    model("float32", start=0, limit=1031, delta=1, values=["ordinary"]),
    model("int32", start=3, limit=10, values=["ordinary"]),
    model("int32", start=10, limit=4, delta=-2, values=["ordinary"]),
    model("int32", start=10, limit=-5, delta=-4, values=["ordinary"]),
    model("int32", start=-9, limit=-2, delta=2, values=["ordinary"]),
    model("int32", start=2, limit=3, delta=7, values=["ordinary"]),
    model("int32", start=5, limit=5, delta=1, values=["ordinary"]),
    model("int32", start=5, limit=1, delta=1, values=["ordinary"]),
    model("int32", start=1, limit=5, delta=-1, values=["ordinary"]),
    model("int32", start=0, limit=1031, delta=1, values=["ordinary"]),
    model("float32", start=3, limit=10, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=10, limit=4, delta=-2, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=10, limit=-5, delta=-4, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=-9, limit=-2, delta=2, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=2, limit=3, delta=7, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=5, limit=5, delta=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=5, limit=1, delta=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=1, limit=5, delta=-1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=0, limit=1031, delta=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_27_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_27.scenario("fractions", start=-7, limit=50, delta=3).cases(
    model("float32", start=0.5, limit=2, delta=0.25, values=["ordinary"]),
    model("float32", start=1.2345678, limit=3, delta=0.3, values=["ordinary"]),
    model("float32", start=1, limit=-0.95, delta=-0.1, values=["ordinary"]),
    model("float32", start=1e-12, limit=4.5e-12, delta=1e-12, values=["ordinary"]),
    model("float64", start=0.5, limit=2, delta=0.25, values=["ordinary"]),
    model("float64", start=1.2345678, limit=3, delta=0.3, values=["ordinary"]),
    model("float64", start=1, limit=-0.95, delta=-0.1, values=["ordinary"]),
    model("float64", start=1e-12, limit=4.5e-12, delta=1e-12, values=["ordinary"]),
    model("float32", start=0.5, limit=2, delta=0.25, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=1.2345678, limit=3, delta=0.3, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=1, limit=-0.95, delta=-0.1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float32", start=1e-12, limit=4.5e-12, delta=1e-12, runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_27_fractions(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_27.scenario("count_in_doubt", start=-7, limit=50, delta=3).cases(
    model("float32", start=0, limit=0.3, delta=0.1, advisory=["ordinary"]),
    model("float32", start=1, limit=1.3, delta=0.1, values=["ordinary"]),
    model("float64", start=0, limit=0.3, delta=0.1, values=["ordinary"]),
    model("float64", start=1, limit=1.3, delta=0.1, advisory=["ordinary"]),
    model("float32", start=0, limit=0.3, delta=0.1, runtime=["start", "limit", "delta"], advisory=["ordinary"]),
    model("float32", start=1, limit=1.3, delta=0.1, runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_27_count_in_doubt(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_27.scenario("large", start=16777217, limit=16777224, delta=2).cases(
    model("float64", values=["ordinary"]),
    model("int32", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("float64", runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_27_large(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_27.scenario("huge", start=-7, limit=50, delta=3).cases(
    model("int64", start=9007199254740993, limit=9007199254740998, delta=1, values=["ordinary"]),
    model("int64", start=-9007199254740993, limit=-9007199254740998, delta=-2, values=["ordinary"]),
    model("int64", start=1, limit=15000000000, delta=4294967297, values=["ordinary"]),
    model("int64", start=9223372036854775800, limit="max", delta=1, values=["ordinary"]),
    model("int64", start=-9223372036854775801, limit="min", delta=-1, values=["ordinary"]),
    model("int64", start=9007199254740993, limit=9007199254740998, delta=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("int64", start=-9007199254740993, limit=-9007199254740998, delta=-2, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("int64", start=1, limit=15000000000, delta=4294967297, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("int64", start=9223372036854775800, limit="max", delta=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("int64", start=-9223372036854775801, limit="min", delta=-1, runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_27_huge(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_27.scenario("near_the_limit", start=32760, limit="max", delta=5).cases(
    model("int16", values=["ordinary"]),
    model("int16", runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_27_near_the_limit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_27.scenario("whole_span", start=-7, limit=50, delta=3).cases(
    model("int32", start=-30000, limit=30000, delta=7000, values=["ordinary"]),
    model("int16", start=-30000, limit=30000, delta=7000, advisory=["ordinary"]),
    model("int32", start=-30000, limit=30000, delta=7000, runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_27_whole_span(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_27.scenario("stashed", start=-7, limit=50, delta=3).cases(
    model("float16", start=2048, limit=2112, delta=0.5, values=["ordinary"]),
    model("float16", start=0, limit=30.25, delta=0.1, stash_type=1, values=["ordinary"]),
    model("float16", start=0, limit=2064, delta=1, stash_type=11, values=["ordinary"]),
    model("float16", start=-1, limit=2048, delta=512, values=["ordinary"]),
    model("bfloat16", start=2048, limit=2112, delta=0.5, values=["ordinary"]),
    model("bfloat16", start=0, limit=30.25, delta=0.1, stash_type=1, values=["ordinary"]),
    model("bfloat16", start=0, limit=2064, delta=1, stash_type=11, values=["ordinary"]),
    model("bfloat16", start=-1, limit=2048, delta=512, values=["ordinary"]),
    model("float16", start=2048, limit=2112, delta=0.5, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float16", start=0, limit=30.25, delta=0.1, stash_type=1, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float16", start=0, limit=2064, delta=1, stash_type=11, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float16", start=-1, limit=2048, delta=512, runtime=["start", "limit", "delta"], values=["ordinary"]),
    model("float16", start=0, limit=30.25, delta=0.1, stash_type=2, values=["invalid"], broken_rule="the function body exists only for a stash_type of float or double", output_ranks={"output": 1}),
    model("float16", start=0, limit=30.25, delta=0.1, stash_type=0, values=["invalid"], broken_rule="the function body exists only for a stash_type of float or double", output_ranks={"output": 1}),
), ids=str)
def test_range_27_stashed(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_27.scenario("stashed_as_double", start=-6.103515625e-05, limit=4096, delta=1024, stash_type=11).cases(
    model("float16", values=["ordinary"]),
    model("bfloat16", values=["ordinary"]),
    model("float16", runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_27_stashed_as_double(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", RANGE_27.scenario("stash_type_without_effect", start=16777217, limit=16777224, delta=2, stash_type=1).cases(
    model("float64", values=["ordinary"]),
    model("int64", values=["ordinary"]),
    model("float64", runtime=["start", "limit", "delta"], values=["ordinary"]),
), ids=str)
def test_range_27_stash_type_without_effect(backend, case):
    backend.check(case)
