"""The oracle's table judges a node as the operator's own cases are judged."""

import pytest

from opconform.common.errors import UserError
from opconform.generator.spec.definitions import definitions

from support.spec_samples import PYTHON, SPEC

TABLE = definitions()


@pytest.mark.parametrize(("opset", "version"), [(9, None), (10, 10), (19, 10), (20, 20)])
def test_an_opset_gives_the_version_in_force(opset, version):
    found = TABLE("", "IsInf", opset)
    assert (found and found.schema.version) == version


@pytest.mark.parametrize(("domain", "op"), [("", "Nothing"), ("", "not_less"), ("com.example", "Neg")])
def test_what_no_spec_defines_is_absent(domain, op):
    assert TABLE(domain, op, 17) is None


@pytest.mark.parametrize(
    ("op", "attributes", "accuracy"),
    [
        ("Resize", {"mode": "nearest", "coordinate_transformation_mode": "pytorch_half_pixel"}, "copy"),
        ("Resize", {"mode": "linear"}, "dot"),
        ("Resize", {"mode": "cubic"}, "dot"),
        ("GridSample", {"mode": "linear", "padding_mode": "border"}, "dot"),
        ("ScatterElements", {"reduction": "none"}, "copy"),
        ("ScatterElements", {"reduction": "add"}, "dot"),
        ("ScatterElements", {"reduction": "max"}, "selection"),
    ],
)
def test_an_attribute_can_choose_the_accuracy_class(op, attributes, accuracy):
    assert TABLE("", op, 21).accuracy_for(attributes) == accuracy


def test_a_scenarios_checker_is_only_for_ties_and_only_in_its_versions():
    assert (TABLE("", "ArgMax", 11).checker, TABLE("", "ArgMax", 11).tie_checker) == ("", "choices.any_extreme")
    assert TABLE("", "ArgMax", 13).tie_checker == ""
    assert TABLE("", "RandomNormal", 21).checker == "random_continuous.is_normal"


def test_a_users_operator_is_in_force_until_its_next_version(write, tmp_path):
    write("specs/custom.yaml", SPEC.replace("versions: [1]", "versions: [5, 2]"))
    helper = write("specs/mine.py", PYTHON)
    table = definitions([tmp_path / "specs"])
    found = [table("com.example", "Custom", opset) for opset in (1, 2, 4, 5, 900)]
    assert [each and each.schema.version for each in found] == [None, 2, 2, 5, 5]
    assert found[1].reference == f"{helper.resolve()}:f"


def test_a_users_specs_are_read_only_for_what_the_suite_lacks(write):
    table = definitions([write("specs/broken.yaml", "op: IsInff").parent])
    assert table("", "IsInf", 20).reference == "logical.is_inf"
    with pytest.raises(UserError, match=r"broken\.yaml:1"):
        table("com.example", "Custom", 1)
