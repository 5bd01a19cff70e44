"""Unpack: https://onnx.ai/onnx/operators/onnx__Unpack.html

Generated from specs/packing/Unpack.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

UNPACK_29 = Operator(
    "Unpack",
    29,
    family="packing",
    opsets=(29, 29),
    accuracy="copy",
    inputs={"X": "TStorage", "count": "int64"},
    outputs={"Y": "uint8"},
    reference="packing.unpack",
    types=["TStorage"],
    attributes={"axis": "int", "bits": "int", "group_size": "int", "radix": "int"},
    defaults={"axis": -1},
)


@pytest.mark.parametrize("case", UNPACK_29.scenario(X=tensor((3, 5), range=(0, 4294967295)), count=11, bits=3).cases(
    model("uint8", values=["ordinary"], smoke=True),
    model("uint8", runs=2, values=["ordinary"]),
    model("uint8", runtime=["count"], values=["ordinary"]),
    model("uint8", count=12, runtime=["count"], values=["ordinary"]),
    model("uint8", symbolic="all", values=["ordinary"]),
    model("uint8", X=(6, 5), symbolic="all", values=["ordinary"]),
    model("uint8", X=(2, 5), symbolic="all", values=["ordinary"]),
    model("uint8", symbolic="batch", values=["ordinary"]),
    model("uint8", X=(5, 5), symbolic="batch", values=["ordinary"]),
    model("uint8", X=(2, 5), symbolic="batch", values=["ordinary"]),
    model("uint8", constant=["X"], runs=2, values=["ordinary"]),
    model("uint8", constant=["X"], values=["ordinary"]),
    model("uint8", spelling="constant_nodes", values=["ordinary"]),
    model("uint8", spelling="typed_fields", values=["ordinary"]),
    model("uint8", spelling="exporter_names", values=["ordinary"]),
    model("uint8", spelling="colliding_names", values=["ordinary"]),
    model("uint8", spelling="annotated", values=["ordinary"]),
    model("uint8", spelling="subgraph", values=["ordinary"]),
    model("uint8", spelling="listed", values=["ordinary"]),
    model("uint8", spelling="unused_input", values=["ordinary"]),
    model("uint8", spelling="input_as_output", values=["ordinary"]),
    model("uint8", spelling="external_data", values=["ordinary"]),
    model("uint8", spelling="overridden", values=["ordinary"]),
    model("uint8", spelling="function", values=["ordinary"]),
    model("uint8", spelling="nested_functions", values=["ordinary"]),
    model("uint8", X=(3, 4), symbolic="all", values=["invalid"], broken_rule="a row has exactly the words that its codes need", output_ranks={"Y": 2}),
    model("uint8", X=(), values=["invalid"], broken_rule="an axis lies in [-r, r-1]", output_ranks={"Y": 2}),
    model("uint8", runtime=["count"], values=["invalid"], last_element={"count": 14}, broken_rule="a row has exactly the words that its codes need", output_ranks={"Y": 2}),
    model("uint8", runtime=["count"], values=["invalid"], last_element={"count": 10}, broken_rule="a row has exactly the words that its codes need", output_ranks={"Y": 2}),
    model("uint8", runtime=["count"], values=["invalid"], last_element={"count": 1099511627776}, broken_rule="a row has exactly the words that its codes need", output_ranks={"Y": 2}),
    model("uint8", count=[11, 11], runtime=["count"], values=["invalid"], broken_rule="count is a scalar, and not negative", output_ranks={"Y": 2}),
    model("uint8", axis=0, values=["invalid"], broken_rule="a row has exactly the words that its codes need", output_ranks={"Y": 2}),
    model("uint8", group_size=1, values=["invalid"], broken_rule="bits is 1 to 8, and comes alone", output_ranks={"Y": 2}),
    model("uint8", without=["bits"], values=["invalid"], broken_rule="a group's index fits int64", output_ranks={"Y": 2}),
), ids=str)
def test_unpack_29(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("bits_in_bytes", X=tensor((3, 5), range=(0, 4294967295)), count=37, bits=3).cases(
    model("uint8", bits=1, values=["ordinary"]),
    model("uint8", bits=2, X=(3, 10), values=["ordinary"]),
    model("uint8", X=(3, 14), values=["ordinary"]),
    model("uint8", bits=4, X=(3, 19), values=["ordinary"]),
    model("uint8", bits=5, X=(3, 24), values=["ordinary"]),
    model("uint8", bits=6, X=(3, 28), values=["ordinary"]),
    model("uint8", bits=7, X=(3, 33), values=["ordinary"]),
    model("uint8", bits=8, X=(3, 37), values=["ordinary"]),
    model("uint8", bits=1, runtime=["count"], values=["ordinary"]),
    model("uint8", bits=2, X=(3, 10), runtime=["count"], values=["ordinary"]),
    model("uint8", X=(3, 14), runtime=["count"], values=["ordinary"]),
    model("uint8", bits=4, X=(3, 19), runtime=["count"], values=["ordinary"]),
    model("uint8", bits=5, X=(3, 24), runtime=["count"], values=["ordinary"]),
    model("uint8", bits=6, X=(3, 28), runtime=["count"], values=["ordinary"]),
    model("uint8", bits=7, X=(3, 33), runtime=["count"], values=["ordinary"]),
    model("uint8", bits=8, X=(3, 37), runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_bits_in_bytes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("axes_in_bytes", X=tensor((3, 5), range=(0, 4294967295)), count=11, bits=3).cases(
    model("uint8", axis=0, X=(5, 4, 6), values=["ordinary"]),
    model("uint8", axis=1, X=(3, 5, 6), values=["ordinary"]),
    model("uint8", axis=2, X=(3, 4, 5), values=["ordinary"]),
    model("uint8", axis=-1, X=(3, 4, 5), values=["ordinary"]),
    model("uint8", axis=-2, X=(3, 5, 6), values=["ordinary"]),
    model("uint8", axis=-3, X=(5, 4, 6), values=["ordinary"]),
    model("uint8", axis=0, X=(5, 4, 6), runtime=["count"], values=["ordinary"]),
    model("uint8", axis=1, X=(3, 5, 6), runtime=["count"], values=["ordinary"]),
    model("uint8", axis=2, X=(3, 4, 5), runtime=["count"], values=["ordinary"]),
    model("uint8", axis=-1, X=(3, 4, 5), runtime=["count"], values=["ordinary"]),
    model("uint8", axis=-2, X=(3, 5, 6), runtime=["count"], values=["ordinary"]),
    model("uint8", axis=-3, X=(5, 4, 6), runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_axes_in_bytes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("counts_in_bytes", X=tensor((3, 5), range=(0, 4294967295)), count=11, bits=3).cases(
    model("uint8", count=0, X=(2, 0), values=["ordinary"]),
    model("uint8", X=(0, 5), values=["ordinary"]),
    model("uint8", count=1, X=(2, 1), values=["ordinary"]),
    model("uint8", count=8, X=(2, 3), values=["ordinary"]),
    model("uint8", count=10, X=(2, 4), values=["ordinary"]),
    model("uint8", count=32, X=(2, 12), values=["ordinary"]),
    model("uint8", count=33, X=(2, 13), values=["ordinary"]),
    model("uint8", count=1031, X=(387,), values=["ordinary"]),
    model("uint8", X=(2, 1, 2, 1, 2, 5), values=["ordinary"]),
    model("uint8", count=0, X=(2, 0), runtime=["count"], values=["ordinary"]),
    model("uint8", X=(0, 5), runtime=["count"], values=["ordinary"]),
    model("uint8", count=1, X=(2, 1), runtime=["count"], values=["ordinary"]),
    model("uint8", count=8, X=(2, 3), runtime=["count"], values=["ordinary"]),
    model("uint8", count=10, X=(2, 4), runtime=["count"], values=["ordinary"]),
    model("uint8", count=32, X=(2, 12), runtime=["count"], values=["ordinary"]),
    model("uint8", count=33, X=(2, 13), runtime=["count"], values=["ordinary"]),
    model("uint8", count=1031, X=(387,), runtime=["count"], values=["ordinary"]),
    model("uint8", X=(2, 1, 2, 1, 2, 5), runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_counts_in_bytes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("binary_groups_in_bytes", X=tensor((3, 5), range=(0, 4294967295)), count=67).cases(
    model("uint8", radix=2, group_size=1, X=(2, 9), values=["ordinary"]),
    model("uint8", radix=8, group_size=3, X=(2, 26), values=["ordinary"]),
    model("uint8", radix=2, group_size=62, X=(2, 16), values=["ordinary"]),
    model("uint8", radix=256, group_size=7, X=(2, 70), values=["ordinary"]),
    model("uint8", radix=2, group_size=1, X=(2, 9), runtime=["count"], values=["ordinary"]),
    model("uint8", radix=8, group_size=3, X=(2, 26), runtime=["count"], values=["ordinary"]),
    model("uint8", radix=2, group_size=62, X=(2, 16), runtime=["count"], values=["ordinary"]),
    model("uint8", radix=256, group_size=7, X=(2, 70), runtime=["count"], values=["ordinary"]),
    model("uint8", radix=2, group_size=0, X=(2, 9), values=["invalid"], broken_rule="a group's index fits int64", output_ranks={"Y": 2}),
), ids=str)
def test_unpack_29_binary_groups_in_bytes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("ternary_singles_in_bytes", X=[22, 217], count=7, radix=3, group_size=1, runtime=["X"]).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_ternary_singles_in_bytes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("five_bit_groups_in_bytes", X=[154, 200, 140, 255], count=13, radix=3, group_size=3, runtime=["X"]).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_five_bit_groups_in_bytes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("groups_past_32_bits_in_bytes", X=[178, 82, 124, 111, 126, 154, 232, 57, 240], count=40, radix=3, group_size=21, runtime=["X"]).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_groups_past_32_bits_in_bytes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("groups_past_53_bits_in_bytes", X=[10, 248, 95, 184, 112, 145, 61, 120, 255, 207, 58, 15, 9, 117, 123, 249], count=70, radix=3, group_size=39, runtime=["X"]).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_groups_past_53_bits_in_bytes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("groups_of_63_bits_in_bytes", X=[255, 96, 207, 126, 67, 123, 192, 252, 235, 210, 54, 30, 127, 62, 105, 211], count=15, radix=234, group_size=8, runtime=["X"]).cases(
    model("uint8", values=["ordinary"]),
    model("uint8", runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_groups_of_63_bits_in_bytes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("bits_in_words", X=tensor((3, 5), range=(0, 4294967295)), count=37, bits=3).cases(
    model("uint32", bits=1, X=(3, 2), values=["ordinary"]),
    model("uint32", bits=2, X=(3, 3), values=["ordinary"]),
    model("uint32", X=(3, 4), values=["ordinary"]),
    model("uint32", bits=4, values=["ordinary"]),
    model("uint32", bits=5, X=(3, 6), values=["ordinary"]),
    model("uint32", bits=6, X=(3, 7), values=["ordinary"]),
    model("uint32", bits=7, X=(3, 9), values=["ordinary"]),
    model("uint32", bits=8, X=(3, 10), values=["ordinary"]),
    model("uint32", bits=1, X=(3, 2), runtime=["count"], values=["ordinary"]),
    model("uint32", bits=2, X=(3, 3), runtime=["count"], values=["ordinary"]),
    model("uint32", X=(3, 4), runtime=["count"], values=["ordinary"]),
    model("uint32", bits=4, runtime=["count"], values=["ordinary"]),
    model("uint32", bits=5, X=(3, 6), runtime=["count"], values=["ordinary"]),
    model("uint32", bits=6, X=(3, 7), runtime=["count"], values=["ordinary"]),
    model("uint32", bits=7, X=(3, 9), runtime=["count"], values=["ordinary"]),
    model("uint32", bits=8, X=(3, 10), runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_bits_in_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("axes_in_words", X=tensor((3, 5), range=(0, 4294967295)), count=11, bits=3).cases(
    model("uint32", axis=0, X=(2, 4, 6), values=["ordinary"]),
    model("uint32", axis=1, X=(3, 2, 6), values=["ordinary"]),
    model("uint32", axis=2, X=(3, 4, 2), values=["ordinary"]),
    model("uint32", axis=-1, X=(3, 4, 2), values=["ordinary"]),
    model("uint32", axis=-2, X=(3, 2, 6), values=["ordinary"]),
    model("uint32", axis=-3, X=(2, 4, 6), values=["ordinary"]),
    model("uint32", axis=0, X=(2, 4, 6), runtime=["count"], values=["ordinary"]),
    model("uint32", axis=1, X=(3, 2, 6), runtime=["count"], values=["ordinary"]),
    model("uint32", axis=2, X=(3, 4, 2), runtime=["count"], values=["ordinary"]),
    model("uint32", axis=-1, X=(3, 4, 2), runtime=["count"], values=["ordinary"]),
    model("uint32", axis=-2, X=(3, 2, 6), runtime=["count"], values=["ordinary"]),
    model("uint32", axis=-3, X=(2, 4, 6), runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_axes_in_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("counts_in_words", X=tensor((3, 5), range=(0, 4294967295)), count=11, bits=3).cases(
    model("uint32", count=0, X=(2, 0), values=["ordinary"]),
    model("uint32", X=(0, 2), values=["ordinary"]),
    model("uint32", count=1, X=(2, 1), values=["ordinary"]),
    model("uint32", count=8, X=(2, 1), values=["ordinary"]),
    model("uint32", count=10, X=(2, 1), values=["ordinary"]),
    model("uint32", count=32, X=(2, 3), values=["ordinary"]),
    model("uint32", count=33, X=(2, 4), values=["ordinary"]),
    model("uint32", count=1031, X=(97,), values=["ordinary"]),
    model("uint32", X=(2, 1, 2, 1, 2, 2), values=["ordinary"]),
    model("uint32", count=0, X=(2, 0), runtime=["count"], values=["ordinary"]),
    model("uint32", X=(0, 2), runtime=["count"], values=["ordinary"]),
    model("uint32", count=1, X=(2, 1), runtime=["count"], values=["ordinary"]),
    model("uint32", count=8, X=(2, 1), runtime=["count"], values=["ordinary"]),
    model("uint32", count=10, X=(2, 1), runtime=["count"], values=["ordinary"]),
    model("uint32", count=32, X=(2, 3), runtime=["count"], values=["ordinary"]),
    model("uint32", count=33, X=(2, 4), runtime=["count"], values=["ordinary"]),
    model("uint32", count=1031, X=(97,), runtime=["count"], values=["ordinary"]),
    model("uint32", X=(2, 1, 2, 1, 2, 2), runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_counts_in_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("binary_groups_in_words", X=tensor((3, 5), range=(0, 4294967295)), count=67).cases(
    model("uint32", radix=2, group_size=1, X=(2, 3), values=["ordinary"]),
    model("uint32", radix=8, group_size=3, X=(2, 7), values=["ordinary"]),
    model("uint32", radix=2, group_size=62, X=(2, 4), values=["ordinary"]),
    model("uint32", radix=256, group_size=7, X=(2, 18), values=["ordinary"]),
    model("uint32", radix=2, group_size=1, X=(2, 3), runtime=["count"], values=["ordinary"]),
    model("uint32", radix=8, group_size=3, X=(2, 7), runtime=["count"], values=["ordinary"]),
    model("uint32", radix=2, group_size=62, X=(2, 4), runtime=["count"], values=["ordinary"]),
    model("uint32", radix=256, group_size=7, X=(2, 18), runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_binary_groups_in_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("ternary_singles_in_words", X=[4294957334], count=7, radix=3, group_size=1, runtime=["X"]).cases(
    model("uint32", values=["ordinary"]),
    model("uint32", runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_ternary_singles_in_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("five_bit_groups_in_words", X=[4287416474], count=13, radix=3, group_size=3, runtime=["X"]).cases(
    model("uint32", values=["ordinary"]),
    model("uint32", runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_five_bit_groups_in_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("groups_past_32_bits_in_words", X=[1870418610, 971545214, 4294967280], count=40, radix=3, group_size=21, runtime=["X"]).cases(
    model("uint32", values=["ordinary"]),
    model("uint32", runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_groups_past_32_bits_in_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("groups_past_53_bits_in_words", X=[3093297162, 2017300848, 255512575, 4185617673], count=70, radix=3, group_size=39, runtime=["X"]).cases(
    model("uint32", values=["ordinary"]),
    model("uint32", runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_groups_past_53_bits_in_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("groups_of_63_bits_in_words", X=[2127519999, 4240472899, 506909419, 3546889855], count=15, radix=234, group_size=8, runtime=["X"]).cases(
    model("uint32", values=["ordinary"]),
    model("uint32", runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_groups_of_63_bits_in_words(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("ternary", X=tensor((3, 5), range=(0, 242)), count=11, radix=3, group_size=5).cases(
    model("uint8", count=25, values=["ordinary"]),
    model("uint8", count=21, values=["ordinary"]),
    model("uint8", count=12, axis=0, values=["ordinary"]),
    model("uint8", X=(3, 1), count=2, values=["ordinary"]),
    model("uint8", X=(3, 0), count=0, values=["ordinary"]),
    model("uint8", X=(0, 5), count=25, values=["ordinary"]),
    model("uint8", count=25, runtime=["count"], values=["ordinary"]),
    model("uint8", count=21, runtime=["count"], values=["ordinary"]),
    model("uint8", count=12, axis=0, runtime=["count"], values=["ordinary"]),
    model("uint8", X=(3, 1), count=2, runtime=["count"], values=["ordinary"]),
    model("uint8", X=(3, 0), count=0, runtime=["count"], values=["ordinary"]),
    model("uint8", X=(0, 5), count=25, runtime=["count"], values=["ordinary"]),
), ids=str)
def test_unpack_29_ternary(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", UNPACK_29.scenario("real_sizes", X=tensor((603, 131), range=(0, 4294967295)), count=349, bits=3).cases(
    model("uint8", values=["ordinary"]),
), ids=str)
def test_unpack_29_real_sizes(backend, case):
    backend.check(case)
