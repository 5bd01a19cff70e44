"""For every operator and pattern, a case's model and feeds alone give the answer and the bound that its row does."""

import math

import numpy as np
import onnx
import pytest

from opconform.common import paths
from opconform.generator.index import cases_in
from opconform.generator.spec.definitions import definitions
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.rows import table_of

pytestmark = pytest.mark.slow

TABLE = definitions()
MODULES = sorted(paths.GENERATED.glob("*/test_*.py"))

# A scenario may name a class or a checker by what it knows of its values, which a model does not show. These are the
# operators whose scenarios do, with the classes that their nodes may get instead.
OTHER_CLASSES = {
    **dict.fromkeys(["If", "Loop", "Scan", "SequenceMap"], ("arithmetic", "copy")),
    **dict.fromkeys(["Col2Im", "GridSample"], ("dot",)),
    **dict.fromkeys(["Resize", "Upsample", "ScatterND", "ScatterElements"], ("copy", "selection", "dot")),
    "CausalConvWithState": ("dot",),
    "Dropout": ("copy",),
    "Trilu": ("selection",),
}


def spread(cases):
    """The first case of each version's scenarios, and every 59th. A real size is bounded as a small one is."""
    cases = [case for case in cases if sum(map(math.prod, case.facts.inputs.values())) <= 2**16] or cases
    firsts = {case.model_def.scenario: case for case in reversed(cases)}
    return list(dict.fromkeys([*firsts.values(), *cases[::59]]))


def contents(answer):
    tensors = (each for output in answer.outputs.values() for each in (output, *output.alternatives))
    return answer.layout, [
        (x.dtype, x.grid, x.is_method, [bits(part) for part in (x.value, x.error, x.signed_zero)]) for x in tensors
    ]


def bits(part):
    x = np.asarray(part)
    return x.shape, x.tolist() if x.dtype == object else x.tobytes()


def test_no_spec_lacks_a_module():
    own = [module for module in MODULES if "pattern_around_" not in module.name]
    assert len(own) == len([file for file in paths.SPECS.glob("*/*.yaml") if file.parent != paths.PROFILES]) > 300


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.stem)
def test_the_model_alone_gives_the_rows_answer(module):
    plain = [case for case in cases_in(module) if not (case.facts.spelling or case.facts.violation)]
    maker, cases = CaseMaker(), spread(plain)
    assert cases
    for case in cases:
        row, scenario = maker.make(case), case.model_def.scenario
        feeds = {feed.name: feed.value for feed in row.solution.fed}
        graph = graph_case(onnx.ModelProto.FromString(row.model), feeds, TABLE, case.id)
        ours, theirs = graph.solution, row.solution
        if row.facts.is_graph and ours.graph.lone_node is not None:  # its other nodes only build a sequence
            values = ([bits(each.value) for each in solution.answer.outputs.values()] for solution in (ours, theirs))
            assert next(values) == next(values), case.id
            continue
        assert contents(ours.answer) == contents(theirs.answer), case.id
        assert graph.digest == row.digest
        assert (graph.facts.op, graph.facts.is_graph) == (row.facts.op, row.facts.is_graph), case.id
        assert ours.accuracy in (theirs.accuracy, *OTHER_CLASSES.get(case.id.op, ())), case.id
        if any(np.any(each.error) for each in ours.answer.outputs.values()):  # where it rounds, never a tighter class
            assert ours.accuracy in (theirs.accuracy, "dot"), case.id
        if case.model_def.operator.graph and scenario.checker:
            continue  # a pattern's checker is a tighter test, for the values of one scenario
        has_gained_a_checker = ours.checker and not theirs.checker  # which decides what the row leaves open
        if not scenario.advisory and not has_gained_a_checker:
            assert graph.level == row.level, case.id
        if ours.checker:
            assert not ours.objection(ours.answer.assemble()), case.id


@pytest.mark.parametrize(
    ("case_id", "accuracy", "checker"),
    [
        ("Resize-19/float32,float32/ordinary", "copy", ""),
        ("Resize-19/float32,float32/linear", "dot", ""),
        ("ScatterND-*/float32/add", "dot", ""),
        ("RandomNormal-22/float32/ordinary", None, "random_continuous.is_normal"),
        ("TopK-11/float32/ordinary", None, ""),
        ("TopK-11/float32/unsorted/ordinary", None, "choices.top_k_in_any_order"),
        ("Cast-13/float32,string/to_strings/ordinary", None, "cast_text.any_plain_spelling"),
        ("ImageDecoder-20/uint8/webp_lossy/ordinary", None, "image_decoder.within_limits"),
        ("Scan-8/float32/short_sequences/ordinary", None, "scan.but_for_the_padding"),
    ],
)
def test_a_lone_node_gets_the_class_and_the_checker_that_its_attributes_call_for(cases, case_id, accuracy, checker):
    row = CaseMaker().make(cases(cases=[case_id])[0])
    graph = graph_case(onnx.ModelProto.FromString(row.model), {x.name: x.value for x in row.solution.fed}, TABLE)
    assert (graph.solution.accuracy, graph.solution.checker) == (accuracy or row.solution.accuracy, checker)
    assert graph.level == "required"


@pytest.mark.parametrize(("scenario", "accuracy"), [("", "copy"), ("bilinear/", "dot")])
def test_a_node_in_a_pattern_gets_the_class_that_its_attributes_call_for(cases, scenario, accuracy):
    (case,) = cases(cases=[f"pattern.feature_pyramid-17/float32/{scenario}ordinary"])
    resize = table_of(case.model_def)("", "Resize", 17)
    assert resize.accuracy_for(case.model_def.attributes) == accuracy
