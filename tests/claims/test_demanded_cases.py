"""Which cases a claim demands."""

from contextlib import closing

import pytest

from opconform.cases.operators.schemas import versions_of
from opconform.cases.rows import ModelDef
from opconform.cases.selecting.filters import Selection
from opconform.claims.claim import load_claim
from opconform.claims.usage import traits_of_row
from opconform.common import paths
from opconform.generator.generate import rows_of
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.plan import planned
from opconform.harness.suite import Suite
from opconform.oracle.row_cases import solution_of
from opconform.oracle.rows import RowSolver


@pytest.fixture
def claim(write):
    return lambda text: load_claim(write("claim.yaml", f"format: 1\n{text}\n"))


def demanded(claim, name, tier="standard"):
    """The models of one spec."""
    entry = read_entry(next(source for source in find_sources(()) if source.file.stem == name))
    blocks = rows_of(planned(entry), tier, claim)
    return [ModelDef(block.plan.scenario, row) for block in blocks for row in block.rows]


def shapes(model_defs, name):
    return {model_def.drawn[name].shape for model_def in model_defs if name in model_def.drawn}


def test_each_claimed_opset_is_probed_and_no_other(claim):
    model_defs = demanded(claim("operators: {IsInf: {opsets: 12-18, attributes: default}}"), "IsInf")
    assert {model_def.opset for model_def in model_defs} == set(range(12, 19))
    assert {value for model_def in model_defs for value in model_def.attributes.values()} <= {1}
    assert len(shapes([model_def for model_def in model_defs if model_def.opset == 12], "X")) > 5


@pytest.mark.slow
def test_a_float16_static_claim_is_tested_as_hard_as_any(claim):
    half = demanded(claim("operators: {Add: {dtypes: fp16, symbolic: no}}"), "Add")
    single = demanded(claim("operators: {Add: {dtypes: float32}}"), "Add")
    assert {model_def.id.replace("float16", "float32") for model_def in half} == {
        n.id for n in single if not n.row.symbolic
    }
    assert len(shapes(half, "A")) > 10


def test_limits_on_rank_and_size_are_kept_and_reached(claim):
    model_defs = demanded(claim("operators: {Neg: {min_rank: 1, max_rank: 7, max_size: 500, empty: false}}"), "Neg")
    sizes = {RowSolver().get(model_def, "ordinary").inputs["X"].size for model_def in model_defs}
    assert set(map(len, shapes(model_defs, "X"))) == set(range(1, 8))
    assert (min(sizes) > 0, max(sizes)) == (True, 500)


@pytest.mark.slow
def test_the_baseline_moves_to_the_claimed_supply_and_attributes(claim):
    limited = claim("operators: {Gemm: {constant: B, runtime: A, without: C, attributes: {transB: 1, alpha: 0.125}}}")
    model_defs = demanded(limited, "Gemm")
    assert len(model_defs) > 20
    for model_def in model_defs:
        assert (model_def.is_constant("A"), model_def.is_constant("B"), "C" in model_def.inputs) == (False, True, False)
        assert (model_def.attributes["transB"], model_def.attributes["alpha"]) == (1, 0.125)


def test_a_pattern_is_claimed_with_all_its_nodes(claim):
    both = "operators: {Less: {dtypes: float32}, Not: }"
    assert {model_def.row.dtypes for model_def in demanded(claim(both), "not_less")} == {("float32",)}
    assert not demanded(claim("operators: [Less]"), "not_less")
    assert not demanded(claim(f"except_patterns: not_less\n{both}"), "not_less")


@pytest.mark.slow
def test_all_that_is_demanded_lies_inside(claim):
    limited = claim("max_rank: 3\ndtypes: [float16, bool]\nsymbolic: false\noperators: [Not, Less, Where, Softmax]")
    with closing(Suite(paths.GENERATED, Selection(claim=limited.file))) as suite:
        cases, solver = list(suite.cases()), RowSolver()
    assert {case.model_def.operator.name for case in cases} > {"Not", "Less", "Where", "Softmax", "not_less"}
    assert all(case.level == "required" for case in cases)
    assert all(limited.covers(traits_of_row(solution_of(case, solver)), case.model_def.opset) for case in cases)


def optional_ends(op):
    return sorted({name for schema in versions_of(op) for name in schema.optional})


CHECKED = [spec.stem for spec in sorted(paths.SPECS.glob("*/*.yaml")) if "checker:" in spec.read_text()]


@pytest.mark.slow
@pytest.mark.parametrize(("op", "end"), [(op, end) for op in CHECKED for end in optional_ends(op)])
def test_a_checker_copes_with_whatever_a_claim_leaves_out(claim, op, end):
    model_defs = demanded(
        claim(f"operators: {{{op}: {{without: {end}, symbolic: false}}, Add: , Mul: , Identity: }}"), op
    )
    assert model_defs
    assert not any(end in (*model_def.inputs, *model_def.outputs) for model_def in model_defs)
