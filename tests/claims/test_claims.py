"""What a claim says, which cases it demands, and how one is drafted."""

import re
from contextlib import closing

import onnx
import pytest
import yaml

from opconform.cases.rows import ModelDef
from opconform.cases.selecting.filters import Selection
from opconform.claims.claim import load_claim
from opconform.claims.usage import traits_of_row
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.generator.for_claim.rows import expand_within
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.plan import planned
from opconform.harness.suite import Suite
from opconform.oracle.row_cases import solution_of
from opconform.oracle.rows import RowSolver
from opconform.workflows.certify.drafting import Evidence, as_yaml


@pytest.fixture
def claim(write):
    return lambda text: load_claim(write("claim.yaml", f"format: 1\n{text}\n"))


def demanded(claim, name, tier="standard"):
    """The nodes of one spec."""
    entry = read_entry(next(source for source in find_sources(()) if source.file.stem == name))
    blocks = expand_within(planned(entry), tier, claim)
    return [ModelDef(block.plan.scenario, row) for block in blocks for row in block.rows]


def shapes(nodes, name):
    return {node.drawn[name].shape for node in nodes if name in node.drawn}


def test_the_manuals_claim_loads(write):
    text = re.search(r"```yaml\n(.*?)```", (paths.ROOT / "docs" / "claims.md").read_text(), re.S)[1]
    assert list(load_claim(write("claim.yaml", text)).terms) == ["Relu", "Neg", "IsInf", "Conv", "Cast"]


def test_a_refusal_fails_only_inside_the_claim(run, run_pytest, claim, planted):
    backend = f"--backend={planted('neg_of_three_types')}"
    true = claim("operators: {Neg: {dtypes: [int32, int64, float32]}}").file
    done = run("--case=Neg-*", backend, f"--claim={true}")
    assert done.status == 0, done.output
    assert {(v["claimed"], v["outcome"]) for v in done.required} == {(True, "pass"), (False, "unsupported")}
    wider = claim("operators: {Neg: {dtypes: [int8, float32]}}").file
    done = run_pytest("--case=Neg-13", backend, f"--claim={wider}")
    assert done.status == 1
    assert {v["types"]["T"] for v in done.verdicts if v.get("unexpected")} == {"int8"}
    assert "claim:  this case lies inside it" in done.stdout


def test_a_wrong_answer_outside_the_claim_is_still_reported(run, claim, planted):
    file = claim("operators: {IsInf: {opsets: 10-18, attributes: default}}").file
    done = run("--case=IsInf-10", f"--backend={planted('isinf_ignores_detect')}", f"--claim={file}")
    assert done.status == 1
    assert {(v["claimed"], v["outcome"]) for v in done.verdicts if v.get("unexpected")} == {(False, "fail")}


def test_each_claimed_opset_is_probed_and_no_other(claim):
    nodes = demanded(claim("operators: {IsInf: {opsets: 12-18, attributes: default}}"), "IsInf")
    assert {node.opset for node in nodes} == set(range(12, 19))
    assert {value for node in nodes for value in node.attributes.values()} <= {1}
    assert len(shapes([node for node in nodes if node.opset == 12], "X")) > 5


def test_a_float16_static_claim_is_tested_as_hard_as_any(claim):
    half = demanded(claim("operators: {Add: {dtypes: fp16, symbolic: no}}"), "Add")
    single = demanded(claim("operators: {Add: {dtypes: float32}}"), "Add")
    assert {node.id.replace("float16", "float32") for node in half} == {n.id for n in single if not n.row.symbolic}
    assert len(shapes(half, "A")) > 10


def test_limits_on_rank_and_size_are_kept_and_reached(claim):
    nodes = demanded(claim("operators: {Neg: {min_rank: 1, max_rank: 7, max_size: 500, empty: false}}"), "Neg")
    sizes = {RowSolver().get(node, "ordinary").inputs["X"].size for node in nodes}
    assert set(map(len, shapes(nodes, "X"))) == set(range(1, 8))
    assert (min(sizes) > 0, max(sizes)) == (True, 500)


def test_the_baseline_moves_to_the_claimed_supply_and_attributes(claim):
    limited = claim("operators: {Gemm: {constant: B, runtime: A, without: C, attributes: {transB: 1, alpha: 0.125}}}")
    nodes = demanded(limited, "Gemm")
    assert len(nodes) > 20
    for node in nodes:
        assert (node.is_constant("A"), node.is_constant("B"), "C" in node.inputs) == (False, True, False)
        assert (node.attributes["transB"], node.attributes["alpha"]) == (1, 0.125)


def test_a_pattern_is_claimed_with_all_its_nodes(claim):
    both = "operators: {Less: {dtypes: float32}, Not: }"
    assert {node.row.dtypes for node in demanded(claim(both), "not_less")} == {("float32",)}
    assert not demanded(claim("operators: [Less]"), "not_less")
    assert not demanded(claim(f"except_patterns: not_less\n{both}"), "not_less")


def test_all_that_is_demanded_lies_inside(claim):
    limited = claim("max_rank: 3\ndtypes: [float16, bool]\nsymbolic: false\noperators: [Not, Less, Where, Softmax]")
    with closing(Suite(paths.GENERATED, Selection(claim=limited.file))) as suite:
        cases, trials = list(suite.cases()), RowSolver()
    assert {case.model_def.operator.name for case in cases} > {"Not", "Less", "Where", "Softmax", "not_less"}
    assert all(case.level == "required" for case in cases)
    assert all(limited.covers(traits_of_row(solution_of(case, trials)), case.model_def.opset) for case in cases)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("operators:", "claim.yaml:2: .*the claim is empty"),
        ("operators:\n  Neg:\n  Nag:", "claim.yaml:4: .*'Nag'.*did you mean 'Neg'"),
        ("operators:\n  Neg: {dtypes: uint8}", "claim.yaml:3: .*Neg does not take uint8"),
        ("operators:\n  Neg:\n    dtypes:", "claim.yaml:4: .*`dtypes` has no value"),
        ("operators:\n  Neg: {opsets: 18-10}", "claim.yaml:3: .*runs backwards"),
        ("operators:\n  Neg: {opsets: 7-999}", "claim.yaml:3: .*only the opsets 7 to"),
        ("operators:\n  IsInf: {opsets: 9}", "claim.yaml:3: .*IsInf does not exist at these opsets"),
        ("operators:\n  Conv: {constant: w}", "claim.yaml:3: .*Conv input 'w'"),
        ("operators:\n  Conv: {constant: W, runtime: W}", "claim.yaml:3: .*both constant and fed"),
        ("operators:\n  Conv: {attributes: {group: two}}", "claim.yaml:3: .*group is of the kind `int`"),
        ("operators: [Neg]\nwaivers:\n- {where: {}, reason: All.}", "claim.yaml:4: "),
        ("operators: [Neg]\nexcept_patterns: [not_les]", "claim.yaml:3: .*did you mean 'not_less'"),
    ],
)
def test_a_bad_claim_is_named_with_its_line(claim, text, words):
    with pytest.raises(UserError, match=words):
        claim(text)


def test_a_newer_format_is_refused_by_name(write):
    with pytest.raises(UserError, match=r"claim.yaml:1: .*format 2"):
        load_claim(write("claim.yaml", "format: 2\nunheard_of: 1\n"))


@pytest.fixture(scope="module")
def records(cases):
    """Required cases as a results file has them, but for their outcomes."""
    trials = RowSolver()
    return [
        (
            {
                "op": c.model_def.operator.qualified_name,
                "opset": c.model_def.opset,
                "traits": traits_of_row(solution_of(c, trials)),
            },
            c,
        )
        for c in cases(cases=["Neg-*", "IsInf-*", "Less-*", "Not-*", "Clip-13", "pattern.not_less-*"])
        if c.level == "required"
    ]


@pytest.mark.parametrize(
    ("op", "fails", "clause"),
    [
        (
            "Neg",
            lambda node: node.types["T"] not in ("int32", "int64", "float32"),
            {"types": {"T": ["float32", "int32", "int64"]}},
        ),
        ("Neg", lambda node: len(node.drawn["X"].shape) > 4, {"max_rank": 4}),
        ("Neg", lambda node: bool(node.row.symbolic), {"symbolic": False}),
        ("Neg", lambda node: 0 in node.drawn["X"].shape, {"empty": False}),
        ("Neg", lambda node: node.is_constant("X"), {"runtime": ["X"]}),
        ("IsInf", lambda node: node.opset > 18, {"opsets": "10-18"}),
        ("IsInf", lambda node: 0 in node.attributes.values(), {"attributes": "default"}),
        ("Less", lambda node: False, {}),
    ],
)
def test_a_draft_has_just_the_limit_that_the_faults_call_for(records, write, op, fails, clause):
    draft = drafted(records, lambda node: node.operator.name == op and fails(node))
    text = as_yaml(draft, "A draft.")
    assert yaml.safe_load(text)["operators"][op] == clause
    assert load_claim(write("draft.yaml", text)).terms.keys() == {"Neg", "IsInf", "Less", "Not", "Clip"}


def test_a_draft_asks_for_a_constant_and_leaves_out_a_broken_pattern(records):
    def fails(node):
        is_fed = node.operator.name == "Clip" and "min" in node.inputs and not node.is_constant("min")
        return is_fed or node.operator.name == "not_less"

    draft = drafted(records, fails)
    assert draft["operators"]["Clip"][0]["constant"] == ["min"]
    assert (draft["except_patterns"], draft["operators"]["Not"]) == (["not_less"], [{}])


def test_a_draft_does_not_step_around_a_fault_by_opset_or_supply(cases):
    """The scenario is tried at opset 10 alone, and with constants. A claim from 11 on would meet it again at 11."""
    trials = RowSolver()
    records = [
        (
            {"op": "MatMulInteger", "opset": case.model_def.opset, "traits": traits_of_row(solution_of(case, trials))},
            case,
        )
        for case in cases(cases=["MatMulInteger-10"])
        if case.level == "required"
    ]
    draft = drafted(records, lambda node: node.scenario.name == "per_row_and_column")
    (clause,) = draft["operators"]["MatMulInteger"]
    assert clause
    assert not clause.keys() & {"opsets", "constant", "runtime"}


def optional_ends(op):
    schemas = [each for each in onnx.defs.get_all_schemas_with_history() if (each.name, each.domain) == (op, "")]
    ends = [end for each in schemas if each.since_version >= 7 for end in (*each.inputs, *each.outputs)]
    return sorted({end.name for end in ends if end.option == onnx.defs.OpSchema.FormalParameterOption.Optional})


CHECKED = [spec.stem for spec in sorted(paths.SPECS.glob("*/*.yaml")) if "checker:" in spec.read_text()]


@pytest.mark.parametrize(("op", "end"), [(op, end) for op in CHECKED for end in optional_ends(op)])
def test_a_checker_copes_with_whatever_a_claim_leaves_out(claim, op, end):
    nodes = demanded(claim(f"operators: {{{op}: {{without: {end}, symbolic: false}}, Add: , Mul: , Identity: }}"), op)
    assert nodes
    assert not any(end in (*node.inputs, *node.outputs) for node in nodes)


def test_a_draft_does_without_an_input_whose_every_type_fails(cases):
    trials = RowSolver()
    records = [
        ({"op": "Resize", "opset": 13, "traits": traits_of_row(solution_of(case, trials))}, case)
        for case in cases(cases=["Resize-13"], opset=13)
    ]
    assert drafted(records, lambda node: "roi" in node.inputs)["operators"]["Resize"] == [{"without": ["roi"]}]


def drafted(records, fails):
    evidence = Evidence()
    for record, case in records:
        idea = {"id": case.id, "scenario": case.model_def.scenario.name, "values": case.values}
        evidence.add(record | idea | {"level": "required", "outcome": "fail" if fails(case.model_def) else "pass"})
    return evidence.draft()
