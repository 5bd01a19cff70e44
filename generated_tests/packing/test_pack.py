"""Pack: https://onnx.ai/onnx/operators/onnx__Pack.html

Generated from specs/packing/Pack.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PACK_29 = Operator(
    "Pack",
    29,
    family="packing",
    opsets=(29, 29),
    accuracy="copy",
    inputs={"X": "uint8"},
    outputs={"Y": "TStorage"},
    reference="packing.pack",
    types=["TStorage"],
    attributes={"axis": "int", "bits": "int", "group_size": "int", "output_type": "int", "radix": "int"},
    defaults={"axis": -1, "output_type": 2},
    dtype_attributes={"output_type": "TStorage"},
)


@pytest.mark.parametrize("case", PACK_29.scenario(X=tensor((23, 29), range=(0, 7)), bits=3, output_type="auto").cases(
    model("uint32", values=["ordinary"], smoke=True),
    model("uint32", runs=2, values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint32", X=(1031,), values=["ordinary"]),
    model("uint32", X=(2, 3, 4), values=["ordinary"]),
    model("uint32", X=(2, 3, 37, 35), values=["ordinary"]),
    model("uint32", X=(2, 1, 3, 2, 2), values=["ordinary"]),
    model("uint32", X=(2, 1, 2, 3, 1, 2), values=["ordinary"]),
    model("uint32", X=(2, 0, 3), values=["ordinary"]),
    model("uint32", symbolic="all", values=["ordinary"]),
    model("uint32", X=(25, 31), symbolic="all", values=["ordinary"]),
    model("uint32", X=(21, 27), symbolic="all", values=["ordinary"]),
    model("uint32", X=(5, 3), symbolic="all", values=["ordinary"]),
    model("uint32", constant=["X"], runs=2, values=["ordinary"]),
    model("uint32", constant=["X"], values=["ordinary"]),
    model("uint32", X=(9, 67, 11, 13), values=["ordinary"]),
    model("uint32", X=(67, 1031), values=["ordinary"]),
    model("uint32", constant=["X"], spelling="constant_nodes", values=["ordinary"]),
    model("uint32", constant=["X"], spelling="typed_fields", values=["ordinary"]),
    model("uint32", spelling="exporter_names", values=["ordinary"]),
    model("uint32", spelling="colliding_names", values=["ordinary"]),
    model("uint32", spelling="annotated", values=["ordinary"]),
    model("uint32", spelling="subgraph", values=["ordinary"]),
    model("uint32", constant=["X"], spelling="listed", values=["ordinary"]),
    model("uint32", spelling="unused_input", values=["ordinary"]),
    model("uint32", spelling="input_as_output", values=["ordinary"]),
    model("uint32", constant=["X"], spelling="external_data", values=["ordinary"]),
    model("uint32", spelling="overridden", values=["ordinary"]),
    model("uint32", spelling="function", values=["ordinary"]),
    model("uint32", spelling="nested_functions", values=["ordinary"]),
    model("uint32", values=["invalid"], last_element={"X": 8}, broken_rule="each code is below the radix", output_ranks={"Y": 2}),
    model("uint32", values=["invalid"], last_element={"X": 255}, broken_rule="each code is below the radix", output_ranks={"Y": 2}),
    model("uint32", X=(), values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"Y": 2}),
    model("uint32", bits=9, values=["invalid"], broken_rule="bits is 1 to 8, and comes alone", output_ranks={"Y": 2}),
), ids=str)
def test_pack_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("default_storage", X=tensor((23, 29), range=(0, 7)), bits=3).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pack_29_default_storage(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("axes", X=tensor((5, 11, 13), range=(0, 7)), bits=3, output_type="auto").cases(
    model("uint32", values=["ordinary"]),
    model("uint32", axis=0, values=["ordinary"]),
    model("uint32", axis=1, values=["ordinary"]),
    model("uint32", axis=2, values=["ordinary"]),
    model("uint32", axis=-1, values=["ordinary"]),
    model("uint32", axis=-2, values=["ordinary"]),
    model("uint32", axis=-3, values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", axis=0, values=["ordinary"]),
    model("uint8", axis=1, values=["ordinary"]),
    model("uint8", axis=2, values=["ordinary"]),
    model("uint8", axis=-1, values=["ordinary"]),
    model("uint8", axis=-2, values=["ordinary"]),
    model("uint8", axis=-3, values=["ordinary"]),
), ids=str)
def test_pack_29_axes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("lengths", X=tensor((2, 1), range=(0, 7)), bits=3, output_type="auto").cases(
    model("uint32", values=["ordinary"]),
    model("uint32", X=(2, 0), values=["ordinary"]),
    model("uint32", X=(0, 11), values=["ordinary"]),
    model("uint32", X=(2, 8), values=["ordinary"]),
    model("uint32", X=(2, 10), values=["ordinary"]),
    model("uint32", X=(2, 11), values=["ordinary"]),
    model("uint32", X=(2, 32), values=["ordinary"]),
    model("uint32", X=(2, 33), values=["ordinary"]),
    model("uint32", X=(1031,), values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", X=(2, 0), values=["ordinary"]),
    model("uint8", X=(0, 11), values=["ordinary"]),
    model("uint8", X=(2, 8), values=["ordinary"]),
    model("uint8", X=(2, 10), values=["ordinary"]),
    model("uint8", X=(2, 11), values=["ordinary"]),
    model("uint8", X=(2, 32), values=["ordinary"]),
    model("uint8", X=(2, 33), values=["ordinary"]),
    model("uint8", X=(1031,), values=["ordinary"]),
), ids=str)
def test_pack_29_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("bits_1", X=tensor((3, 37), range=(0, 1)), output_type="auto", bits=1).cases(
    model("uint32", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pack_29_bits_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("bits_2", X=tensor((3, 37), range=(0, 3)), output_type="auto", bits=2).cases(
    model("uint32", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pack_29_bits_2(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("bits_4", X=tensor((3, 37), range=(0, 15)), output_type="auto", bits=4).cases(
    model("uint32", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pack_29_bits_4(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("bits_5", X=tensor((3, 37), range=(0, 31)), output_type="auto", bits=5).cases(
    model("uint32", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pack_29_bits_5(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("bits_6", X=tensor((3, 37), range=(0, 63)), output_type="auto", bits=6).cases(
    model("uint32", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pack_29_bits_6(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("bits_7", X=tensor((3, 37), range=(0, 127)), output_type="auto", bits=7).cases(
    model("uint32", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pack_29_bits_7(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("bits_8", X=tensor((3, 37), range=(0, 255)), output_type="auto", bits=8).cases(
    model("uint32", values=["ordinary"]),
    model("uint8", values=["ordinary"]),
), ids=str)
def test_pack_29_bits_8(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("ternary", X=tensor((7, 83), range=(0, 2)), output_type="auto", radix=3, group_size=5).cases(
    model("uint32", values=["ordinary"]),
    model("uint32", group_size=1, values=["ordinary"]),
    model("uint32", group_size=3, values=["ordinary"]),
    model("uint32", group_size=20, values=["ordinary"]),
    model("uint32", group_size=21, values=["ordinary"]),
    model("uint32", group_size=39, values=["ordinary"]),
    model("uint32", axis=0, values=["ordinary"]),
    model("uint8", values=["ordinary"]),
    model("uint8", group_size=1, values=["ordinary"]),
    model("uint8", group_size=3, values=["ordinary"]),
    model("uint8", group_size=20, values=["ordinary"]),
    model("uint8", group_size=21, values=["ordinary"]),
    model("uint8", group_size=39, values=["ordinary"]),
    model("uint8", axis=0, values=["ordinary"]),
    model("uint32", group_size=1, axis=0, values=["ordinary"]),
    model("uint32", group_size=3, axis=0, values=["ordinary"]),
    model("uint32", group_size=20, axis=0, values=["ordinary"]),
    model("uint32", group_size=21, axis=0, values=["ordinary"]),
    model("uint32", group_size=39, axis=0, values=["ordinary"]),
    model("uint32", group_size=40, values=["invalid"], broken_rule="a group's index fits int64", output_ranks={"Y": 2}),
    model("uint32", group_size=0, values=["invalid"], broken_rule="a group's index fits int64", output_ranks={"Y": 2}),
), ids=str)
def test_pack_29_ternary(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("grouped_lengths", X=tensor((2, 5), range=(0, 2)), output_type="auto", radix=3, group_size=5).cases(
    model("uint32", values=["ordinary"]),
    model("uint32", X=(2, 0), values=["ordinary"]),
    model("uint32", X=(0, 7), values=["ordinary"]),
    model("uint32", X=(2, 2), values=["ordinary"]),
    model("uint32", X=(2, 6), values=["ordinary"]),
), ids=str)
def test_pack_29_grouped_lengths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("widths", X=tensor((2, 131), range=(0, 1)), output_type="auto").cases(
    model("uint32", radix=2, group_size=1, values=["ordinary"]),
    model("uint32", radix=8, group_size=3, values=["ordinary"]),
    model("uint32", radix=5, group_size=3, values=["ordinary"]),
    model("uint32", radix=17, group_size=2, values=["ordinary"]),
    model("uint32", radix=2, group_size=62, values=["ordinary"]),
    model("uint32", radix=5, group_size=27, values=["ordinary"]),
    model("uint8", radix=2, group_size=1, values=["ordinary"]),
    model("uint8", radix=8, group_size=3, values=["ordinary"]),
    model("uint8", radix=5, group_size=3, values=["ordinary"]),
    model("uint8", radix=17, group_size=2, values=["ordinary"]),
    model("uint8", radix=2, group_size=62, values=["ordinary"]),
    model("uint8", radix=5, group_size=27, values=["ordinary"]),
), ids=str)
def test_pack_29_widths(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PACK_29.scenario("large_digits", X=tensor((2, 19), range=(200, 233)), output_type="auto").cases(
    model("uint32", radix=234, group_size=8, values=["ordinary"]),
    model("uint32", radix=255, group_size=7, values=["ordinary"]),
    model("uint32", radix=256, group_size=7, values=["ordinary"]),
    model("uint8", radix=234, group_size=8, values=["ordinary"]),
    model("uint8", radix=255, group_size=7, values=["ordinary"]),
    model("uint8", radix=256, group_size=7, values=["ordinary"]),
), ids=str)
def test_pack_29_large_digits(backend, case):
    backend.check(case)
