"""What the graphs of a seed hold, and that their ids stand for them."""

import subprocess
import sys

import numpy as np
import onnx
import pytest

from opconform.cases.graphs import bodies_of
from opconform.cases.ids import split_op
from opconform.cases.values import fingerprint
from opconform.claims.claim import load_claim
from opconform.claims.usage import traits_of
from opconform.common.errors import UserError
from opconform.generator.random_graphs.aim import Aim
from opconform.generator.random_graphs.aims import GraphSequence, Scope
from opconform.generator.random_graphs.growing import case_of, case_with_id
from opconform.generator.random_graphs.library import Library
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile

from support import sound_backend

pytestmark = pytest.mark.slow


def graphs(library, count, seed=1, **scope):
    sequence = GraphSequence(seed, Scope(**scope), library)
    return [sequence.case(number)[1] for number in range(count)]


def graph_of(case):
    return onnx.ModelProto.FromString(case.model).graph


@pytest.fixture(scope="module")
def sample(library):
    return graphs(library, 500)


def test_every_graph_is_valid_and_required(sample):
    for case in sample:
        onnx.checker.check_model(case.model, full_check=True)
    assert {case.level for case in sample} == {"required"}
    assert len({case.digest for case in sample}) == len(sample)
    assert {len(graph_of(case).node) for case in sample} >= set(range(1, 13))


def test_a_sound_backend_passes_them_all(sample):
    for case in sample:
        got = sound_backend.prepare(onnx.ModelProto.FromString(case.model)).run(case.solution.feeds)
        assert compare(case.solution, got, sound_backend.CLASSES[case.solution.accuracy]).problem == "", case.id


def test_they_aim_at_optimisers(sample):
    seen = set()
    for graph in map(graph_of, sample):
        made = {name: node.op_type for node in graph.node for name in node.output}
        read = {name for node in graph.node for name in node.input}
        seen |= {"exposed" for output in graph.output if output.name in read}
        seen |= {"symbolic" for each in graph.input for dim in each.type.tensor_type.shape.dim if dim.dim_param}
        for node in graph.node:
            attributes = {each.name for each in node.attribute}
            if node.op_type == "DequantizeLinear":
                seen |= {f"{len(node.input)} operands", *attributes}
            seen |= {"subgraph" for _ in bodies_of(node)}
            seen |= {f"from {made[name]}" for name in node.input[1:] if name in made}
            seen |= {"of a shape" for name in node.input if node.op_type == "Gather" and made.get(name) == "Shape"}
    quantised = {"2 operands", "3 operands", "axis", "block_size"}
    operands = {"from Constant", "from Cast", "from Transpose", "from DequantizeLinear", "of a shape"}
    assert seen >= {"exposed", "symbolic", "subgraph", *quantised, *operands}


def test_every_operator_can_be_drawn(library):
    def can_be_drawn(op):
        opset = library.entry(op).signatures[-1].opsets[0]
        aims = (Aim((op,), opset, "float32", "plain", str(seed)) for seed in range(30))
        return any(op in case.facts.ops for aim in aims if (case := case_of(aim, library)))

    assert [op for op in library.names if "." not in op and not can_be_drawn(op)] == []


def test_an_id_rebuilds_its_case_in_another_process(sample):
    chosen = sample[::25]
    code = (
        "import sys; from opconform.generator.random_graphs import growing, library; own = library.Library()\n"
        "for text in reversed(sys.argv[1:]): print(growing.case_with_id(text, own).digest)"
    )
    words = [sys.executable, "-c", code, *(case.id for case in chosen)]
    digests = subprocess.run(words, capture_output=True, text=True, check=True).stdout.split()
    assert digests == [case.digest for case in reversed(chosen)]


def test_another_seed_gives_other_graphs(library, sample):
    assert {case.digest for case in graphs(library, 30, seed=2)}.isdisjoint(case.digest for case in sample)


def test_a_variation_is_mostly_the_same_graph(library):
    aim = Aim(("Conv", "Relu"), 17, "float32", "quantized", "1")
    base, others = case_of(aim, library), [case_of(aim._replace(variation=n), library) for n in range(1, 13)]
    assert len({base.digest, *(each.digest for each in others)}) > 6
    assert sum(each.facts.ops == base.facts.ops for each in others) > 6


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("search.graph-17", "not the whole id"),
        ("search.graph-3/float32/of=Neg/style=plain/seed=1/random", "not the whole id"),
        ("search.graph-17/float32/of=Neg/style=odd/seed=1/random", "not the whole id"),
        ("search.graph-17/float32/of=Negg/style=plain/seed=1/random", "Negg"),
        ("search.graph-17/float32/of=Gelu/style=plain/seed=1/random", "no graph has the id"),
        ("search.graph-17/float32/of=piece.eJzLSM3J/style=plain/seed=1/random", "not a whole piece"),
    ],
)
def test_a_bad_id_is_refused(library, text, words):
    with pytest.raises(UserError, match=words):
        case_with_id(text, library)


def test_a_selection_is_kept(library):
    for case in graphs(library, 30, ops=["Pad", "LSTM"], dtypes=["float16"], opset=18):
        assert {"Pad", "LSTM"} & {*case.facts.ops}
        assert case.facts.opset == 18
        assert "float16" in map(str, case.solution.graph.scope.types.values())


def test_a_selection_that_nothing_fits_is_refused(library):
    with pytest.raises(UserError, match="no random graph fits"):
        graphs(library, 1, ops=["Gelu"], opset=13)


def test_a_claim_is_kept(library, write):
    text = "opsets: 13-17\ndtypes: [float32]\nmax_rank: 4\noperators: {Conv: {without: [B]}, Relu: {}, Add: {}}"
    claim = load_claim(write("claim.yaml", text))
    cases = graphs(library, 40, claim=claim)
    assert all(claim.covers(traits_of(case), case.facts.opset) for case in cases)
    assert max(len(case.facts.ops) for case in cases) == 3


def test_a_users_operator_joins_with_no_code(write, tmp_path):
    spec = """
        op: Halve
        domain: com.example
        versions: [1]
        signature: {inputs: {X: T}, outputs: {Y: T}, types: {T: [float32]}}
        reference: halve.halve
        accuracy: arithmetic
        inputs: {X: {shapes: any}}
    """
    write("specs/halve.yaml", spec)
    write("specs/halve.py", "def halve(x):\n    return x / 2\n")
    cases = graphs(Library([tmp_path / "specs"]), 30, ops=["Halve"])
    assert all("Halve" in case.facts.ops for case in cases)
    assert len({op for case in cases for op in case.facts.ops}) > 10


def test_an_answer_at_the_edge_of_the_rough_bound_passes_the_true_one(library):
    sequence, composed, checked = GraphSequence(4, Scope(), library), load_profile("default").classes["composed"], 0
    for number in range(60):
        _, sketch = next(sequence.sketches(number))
        if not sketch.is_solved and (case := sketch.solved()):
            for name, rough in sketch.rough.solution.answer.outputs.items():
                true = case.solution.answer.outputs[name]
                assert fingerprint(rough.array) == fingerprint(true.array), case.id
                assert not np.any(np.asarray(rough.error) > composed.bound(true) if np.any(rough.error) else 0), case.id
                checked += 1
    assert checked > 30


@pytest.mark.slow
def test_a_search_takes_another_domain_only_when_it_is_asked_to():
    library = Library()
    assert not any(split_op(name)[0] for name in library.names)
    graphs = GraphSequence(1, Scope(ops=["Gelu"], domains=["com.microsoft"]), library)
    for number in range(2):
        aim, case = graphs.case(number)
        assert "com.microsoft.Gelu" in aim.parts
        assert (case.facts.domain, case.facts.standard) == ("com.microsoft", "onnxruntime's operator text")
