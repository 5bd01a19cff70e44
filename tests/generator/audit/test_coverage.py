"""Counting what the cases cover of the standard."""

import pytest

from opconform.common import paths
from opconform.generator.audit.coverage import measure
from opconform.generator.audit.coverage_cache import suite_coverage
from opconform.generator.generate import render_into


def test_what_no_case_has_is_named_as_missing(cases_of):
    whole = cases_of("IsInf")
    assert measure(whole, ["IsInf"]).missing == []
    kept = [case for case in whole if "detect_negative" not in case.id and case.facts.dtypes != ("float64",)]
    found = measure(kept, ["IsInf"])
    lost = ("cell T1=float64", "attribute detect_negative", "value detect_negative=0", "value detect_negative=1")
    assert found.missing == [f"IsInf-{version} {item}" for version in (10, 20) for item in lost]
    assert (found.counts["attribute", "required"], found.counts["attribute", "missing"]) == (2, 2)


def test_an_axis_counts_only_for_the_operators_that_take_it(cases):
    ops = ["Not", "Sub"]
    without = measure(
        cases(cases=[f"{start}{op}-*" for op in ops for start in ("", "pattern.around_")]), ops
    ).without_axis
    assert without["between Transposes"] == without["an input past 2^16 elements"] == without["spelling=function"] == []
    assert without["between Casts"] == without["spelling=same_input"] == ["Not"]
    assert without["literals computed from Shape"] == ops


@pytest.mark.slow
def test_whatever_lacks_a_second_shape_or_neighbours_has_its_reason(cases):
    found = measure(cases())
    gaps = {sentence.partition(", because ")[2].split(".")[0]: names for sentence, names in found.axis_gaps.items()}
    fixed = gaps.pop("its attributes, constants or bodies leave too few sizes free")
    assert [name for name in fixed if not name.startswith("pattern.")] == ["DequantizePacked"]
    assert gaps == {
        "it has no input": ["Constant", "RandomNormal", "RandomUniform", "SequenceEmpty"],
        "its inputs only hold sizes or limits": [
            *("BlackmanWindow", "ConstantOfShape", "HammingWindow", "HannWindow", "MelWeightMatrix", "Range")
        ],
        "no node can make an input for it, and its checker has to see its own result": found.without_axis[
            "neighbours of any kind"
        ],
    }
    assert {*found.without_axis["one model at three shapes"]} <= {*fixed}.union(*gaps.values())
    assert "three shapes of an input, because it has no input:\n  Constant, " in "\n".join(found.lines())


def test_a_patterns_cases_do_not_cover_its_operators(cases):
    found = measure(cases(cases=["pattern.not_less-*"]), ["Not"])
    assert found.counts_by_title()["operators"] == [0, 0, 0, 1]


@pytest.mark.slow
def test_the_suites_coverage_is_measured_again_only_when_its_tests_change(tmp_path, monkeypatch):
    def operators_with_cases():
        return suite_coverage()["counts"][0][1]

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(paths, "GENERATED", tmp_path / "generated")
    render_into(paths.GENERATED, ops=["Not"], holders=False)
    assert operators_with_cases() == 1
    (kept,) = (tmp_path / "cache").rglob("coverage-*.json")
    kept.write_text(kept.read_text().replace('["operators",1,', '["operators",99,'))
    assert operators_with_cases() == 99
    render_into(paths.GENERATED, ops=["Xor"], holders=False)
    assert operators_with_cases() == 2
