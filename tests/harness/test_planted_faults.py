"""Faults that have shipped in real runtimes, planted in backends and looked for by the committed suite."""

import pytest

pytestmark = pytest.mark.slow


def ops(*names):
    """Their own cases, without the patterns and bodies that hold them."""
    return [f"--case={name}-*" for name in names]


def test_the_backend_that_they_are_planted_in_passes(run, planted):
    done = run("--backend", planted("honest"), *ops("Not", "Neg", "Equal", "IsInf", "Add", "Exp", "Sigmoid"))
    assert (done.status, done.outcomes()) == (0, {"pass"})


def test_a_missing_operator_is_unsupported_and_never_a_pass(run, planted):
    done = run("--backend", planted("lacks_not"), *ops("Not", "And"))
    assert done.outcomes(lambda v: v["ops"] == ["Not"]) == {"unsupported"}
    assert done.outcomes(lambda v: v["ops"] == ["And"]) == {"pass"}


def test_each_dtype_that_neg_lacks_is_unsupported(run, planted):
    done = run("--backend", planted("neg_of_three_types"), *ops("Neg"))
    by_dtype = {(v["types"]["T"], v["outcome"]) for v in done.required}
    assert by_dtype == {(dtype, "pass") for dtype in ("int32", "int64", "float32")} | {
        (dtype, "unsupported") for dtype in ("int8", "int16", "float16", "bfloat16", "float64")
    }


@pytest.mark.parametrize(
    ("fault", "dtype", "versions"),
    [("equal_through_float32", "int32", {7, 11, 13, 19}), ("equal_by_float16_difference", "float32", {11, 13, 19})],
)
def test_an_equal_that_loses_digits_fails(run, planted, fault, dtype, versions):
    done = run("--backend", planted(fault), *ops("Equal"))
    failed = [v for v in done.required if v["outcome"] == "fail"]
    assert done.status == 1
    assert {v["types"]["T"] for v in failed} == {dtype}
    assert {v["version"] for v in failed if v["values"] == "neighbours"} == versions


def is_non_default(verdict):
    return "detect_negative=0" in verdict["id"] or "detect_positive=0" in verdict["id"]


def test_refused_attributes_are_unsupported_on_just_those_cases(run, planted):
    done = run("--backend", planted("isinf_refuses_detect"), "--op=IsInf")
    assert done.outcomes(is_non_default) == {"unsupported"}
    assert done.outcomes(lambda v: not is_non_default(v)) == {"pass"}


def test_ignored_attributes_fail(run, planted):
    done = run("--backend", planted("isinf_ignores_detect"), "--op=IsInf", "--dtype=ordinary")
    assert done.status == 1
    assert done.outcomes(lambda v: is_non_default(v) and v["values"] == "specials") == {"fail"}
    assert done.outcomes(lambda v: not is_non_default(v)) == {"pass"}
    assert "X = -inf, expected False, got True" in done.stdout


def test_the_gap_at_opset_19_shows(run, planted):
    done = run("--backend", planted("isinf_until_18"), "--op=IsInf")
    by_opset = {(v["opset"], v["outcome"]) for v in done.required if v["version"] == 10}
    assert by_opset == {(opset, "pass") for opset in range(10, 19)} | {(19, "unsupported")}


@pytest.mark.parametrize(
    ("fault", "tier", "values"),
    [
        ("ten_bit_mantissa", "smoke", ["*"]),
        ("scaled", "smoke", ["*"]),
        ("specials_to_zero", "standard", ["specials", "sparse_nan", "sparse_infinities"]),
    ],
)
def test_damaged_floats_fail_in_every_accuracy_class(run, planted, fault, tier, values):
    operators = {"Concat", "Neg", "Max", "Add", "Div", "Exp", "Softplus", "Gelu", "Conv", "ReduceSum"}
    chosen = [f"--case={op}-*/{each}" for op in operators for each in values]
    done = run("--backend", planted(fault), "--dtype=float32", "--opset=22", f"--tier={tier}", *chosen)
    assert {v["ops"][0] for v in done.required if v["outcome"] == "fail"} == operators


def test_a_backend_that_implements_nothing_is_not_green(run, run_pytest, planted):
    for runner in (run, run_pytest):
        done = runner(f"--backend={planted('implements_nothing')}", "--tier=smoke", *ops("Neg", "Conv"))
        assert (done.status, done.outcomes()) == (1, {"unsupported"})
        assert "nothing ran on" in done.stdout


def test_flushing_is_allowed_by_default_except_where_data_only_moves(run, planted):
    arithmetic = [f"--op={op}" for op in ("Neg", "Less", "Mul", "Div", "Log", "Floor", "Max", "Sqrt", "Sign")]
    flags = ["--backend", planted("flushes_subnormals"), "--dtype=float32", "--opset=13", "--case=*/subnormals*"]
    assert run(*flags, *arithmetic).outcomes() == {"pass"}
    assert run(*flags, "--op=Concat").outcomes() == {"fail"}
    assert run(*flags, *arithmetic, "--profile=strict").outcomes() == {"fail"}
