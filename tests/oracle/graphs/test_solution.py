"""The answer to hand-built models that no spec describes."""

from contextlib import closing

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from opconform.cases.selecting.selector import Selector
from opconform.claims.claim import load_claim
from opconform.claims.usage import traits_of
from opconform.common.errors import UserError
from opconform.generator.spec.definitions import definitions
from opconform.harness import runner
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.limits import WorkerLimits
from opconform.oracle.compare import compare
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.graphs.definitions import NoReference
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import is_selected
from opconform.references import Invalid

TABLE = definitions()
X = np.float32([1, -2, 3])


def model_of(text, opsets='"" : 21'):
    return onnx.parser.parse_model(f"<ir_version: 10, opset_import: [{opsets}]> {text}")


def case_of(text, **feeds):
    return graph_case(model_of(text), feeds or {"x": X}, TABLE)


def values(case):
    def plain(value):
        return None if value is None else [*map(plain, value)] if isinstance(value, list) else value.tolist()

    return {name: plain(value) for name, value in case.solution.answer.assemble().items()}


def passes(case, *outputs):
    return not compare(case.solution, [*outputs], load_profile("default").classes[case.solution.accuracy]).problem


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        pytest.param(
            "g (float[3] x, float w) => (y) <float w = {2}> { c = Constant <value_float = 1.0> () "
            "t = Mul(x, w) y = Add(t, c) }",
            {"y": [3, -3, 7]},
            id="an initializer that is an input too, and a Constant",
        ),
        pytest.param(
            'g (float[3] x) => (y) <float top = {2}> { t = Clip(x, "", top) y = Max(t, x, t, t) }',
            {"y": [1, -2, 3]},
            id="a blank and a variadic operand",
        ),
        pytest.param(
            "g (float[3] x) => (x, y, w) <int64 w = {7}> { y = Neg(x) }",
            {"x": [1, -2, 3], "y": [-1, 2, -3], "w": 7},
            id="an input and an initializer as outputs",
        ),
        pytest.param("g (float[3] x) => (x) {}", {"x": [1, -2, 3]}, id="no node"),
        pytest.param(
            "g (float[3] x) => (i, v) <int64[1] k = {1}> { v, i = TopK(x, k) }",
            {"i": [2], "v": [3]},
            id="outputs in another order",
        ),
        pytest.param(
            "g (float[3] x) => (s, y, o, e) <int64 at = {1}> { n = Neg(x) s = SequenceConstruct(x, n) "
            "y = SequenceAt(s, at) o = Optional(y) e = Optional <type = float[3]> () }",
            {"s": [[1, -2, 3], [-1, 2, -3]], "y": [-1, 2, -3], "o": [-1, 2, -3], "e": None},
            id="sequences and optionals",
        ),
        pytest.param(
            "g (float[3] x) => (y) <bool c = {1}> { n = Neg(x) y = If(c) <then_branch = a () => (float[3] p) "
            "{ p = Abs(n) }, else_branch = b () => (float[3] q) { q = Identity(x) }> }",
            {"y": [1, 2, 3]},
            id="a body that reads outer values",
        ),
    ],
)
def test_what_real_models_hold_is_answered(text, wanted):
    case = case_of(text)
    assert [*values(case).items()] == [*wanted.items()]
    assert (case.level, [feed.name for feed in case.solution.fed]) == ("required", ["x"])
    assert traits_of(case)["rank"] == 1


def test_local_functions_are_inlined_with_their_attributes():
    model = model_of(
        """g (float[3] x) => (float[3] y) { t = mine.Leak <slope = 0.5> (x) u = mine.Leak(t) y = mine.Outer(u) }
        <domain: "mine", opset_import: ["mine" : 1]> Outer <unset> (a) => (b)
        { b = mine.Leak <slope: float = @unset> (a) }
        <domain: "mine", opset_import: ["" : 21]> Leak <slope: float = 0.25> (a) => (b)
        { b = LeakyRelu <alpha: float = @slope> (a) }""",
        '"" : 21, "mine" : 1',
    )
    case = graph_case(model, {"x": X}, TABLE)
    assert (values(case), case.facts.ops) == ({"y": [1, -1 / 16, 3]}, ("LeakyRelu",))
    assert case.model == model.SerializeToString()  # the backend gets the functions as they are


def test_a_function_that_calls_itself_is_refused():
    function = '<domain: "mine", opset_import: ["mine" : 1]> Again (a) => (b) { b = mine.Again(a) }'
    with pytest.raises(UserError, match="'Again' is part of an endless recursion"):
        graph_case(model_of(f"g (float[3] x) => (y) {{ y = mine.Again(x) }} {function}", '"mine" : 1'), {"x": X}, TABLE)


def test_a_function_may_import_an_older_opset_at_which_its_operators_are_the_same():
    function = '<domain: "mine", opset_import: ["" : 14]> Minus (a) => (b) { b = Neg(a) }'
    model = model_of(f"g (float[3] x) => (y) {{ y = mine.Minus(x) }} {function}", '"" : 21, "mine" : 1')
    assert values(graph_case(model, {"x": X}, TABLE)) == {"y": [-1, 2, -3]}
    model.functions[0].opset_import[0].version = 12
    with pytest.raises(UserError, match="'Minus' needs another version of Neg"):
        graph_case(model, {"x": X}, TABLE)


def test_a_sparse_initializer_and_the_default_domains_other_name():
    model = model_of("g (float[3] x) => (y) { y = ai.onnx.Add(x, w) }", '"ai.onnx" : 21')
    parts = numpy_helper.from_array(np.float32([5]), "w"), numpy_helper.from_array(np.int64([[1]]))
    model.graph.sparse_initializer.append(helper.make_sparse_tensor(*parts, [3]))
    assert values(graph_case(model, {"x": X}, TABLE)) == {"y": [1, 3, 3]}


def test_an_output_may_have_the_name_of_a_sequences_member():
    case = case_of('g (float[3] x) => (s, "s[0]") { s = SequenceConstruct(x) "s[0]" = Neg(x) }')
    assert passes(case, [X], -X)
    assert not passes(case, [-X], -X)


@pytest.fixture
def own_table(write):
    write("specs/mine.py", "def twice(x):\n    return 2 * x\n")
    spec = """
        op: Twice
        domain: com.example
        versions: [1]
        signature: {inputs: {X: T}, outputs: {Y: T}, types: {T: [float32, int32]}}
        reference: mine.twice
        accuracy: arithmetic
        inputs: {X: {shape: [3]}}
        """
    return definitions([write("specs/Twice.yaml", spec).parent])


def test_a_users_operator_joins_a_graph_and_no_claim_overlooks_it(own_table, write):
    nodes = "a = Neg(x) b = com.example.Twice(a) y = Abs(b)"
    model = model_of(f"g (float[3] x) => (float[3] y) {{ {nodes} }}", '"" : 21, "com.example" : 2')
    case = graph_case(model, {"x": X}, own_table)
    assert values(case) == {"y": [2, 4, 6]}
    assert not load_claim(write("claim.yaml", "operators: [Neg, Abs]")).covers(traits_of(case), 21)


def test_a_lone_node_has_its_operators_class_and_facts():
    case = case_of("g (float[N] x) => (y) { c = Constant <value_float = 3.0> () y = Div(x, c) }")
    assert (case.id, case.solution.accuracy, case.facts.symbolic) == ("Div-14/float32/given", "division", True)
    assert case.facts.own_use == {"op": "Div", "types": {"T": "float32"}, "runtime": ["A"], "constant": ["B"]}


def test_a_condition_may_change_a_lone_nodes_attribute():
    case = case_of("g (float[3] x) => (y) { y = LeakyRelu <alpha = 0.5> (x) }")
    whens = ["answer(alpha=2) == -4", "matters(alpha=None)", "matters(alpha=0.5)", "answer(x=[0, 0, 9]) == 9"]
    assert [is_selected(case, [Selector(when=when)]) for when in whens] == [True, True, False, True]


DETOURS = {
    "nothing": "t = Identity(e)",
    "a sequence": "s = SequenceConstruct(x, e) t = SequenceAt(s, one)",
    "an optional": "o = Optional(e) t = OptionalGetElement(o)",
    "a body": "t = If(yes) <then_branch = a () => (float[3] p) { p = Identity(e) }, "
    "else_branch = b () => (float[3] q) { q = Identity(x) }>",
}


@pytest.mark.parametrize("detour", DETOURS)
def test_an_error_is_carried_through(detour):
    """Exp may be some steps off, and a difference of near numbers makes those large."""
    constants = "<int64 one = {1}, bool yes = {1}, float near = {2.7182}>"
    case = case_of(f"g (float[3] x) => (y) {constants} {{ e = Exp(x) {DETOURS[detour]} y = Sub(t, near) }}")
    assert (case.level, case.solution.accuracy) == ("required", "composed")
    assert passes(case, np.exp(X) * np.float32(1 + 1e-6) - np.float32(2.7182))
    assert not passes(case, np.exp(X) * np.float32(1 + 1e-5) - np.float32(2.7182))


@pytest.mark.parametrize(
    ("nodes", "words"),
    [
        ("r = RandomNormalLike(x) y = Neg(r)", "RandomNormalLike has many right answers"),
        ("k = Constant <value_ints = [2]> () v, i = TopK <sorted = 0> (x, k) y = Neg(v)", "order of the results"),
        ("e = Exp(x) d = Sub(e, e) y = NonZero(d)", "NonZero turns on how an operand was rounded"),
    ],
)
def test_what_depends_on_an_open_answer_is_unspecified(nodes, words):
    case = case_of(f"g (float[3] x) => (y) {{ {nodes} }}")
    assert case.level == "advisory"
    assert words in case.solution.note


def test_a_node_that_no_output_depends_on_leaves_nothing_open():
    case = case_of("g (float[3] x) => (y) { r = RandomNormalLike(x) y = Neg(x) unread = Neg(r) }")
    assert (case.level, case.solution.accuracy) == ("required", "exact")


def test_every_operator_without_a_reference_is_named():
    body = "b () => (float[3] p) { p = Nag(x) }"
    nodes = f"a = com.example.Odd(x) b = other.Even(a) y = If(b) <then_branch = {body}, else_branch = {body}>"
    with pytest.raises(NoReference) as raised:
        graph_case(model_of(f"g (float[3] x) => (y) {{ {nodes} }}", '"" : 21, "com.example" : 3'), {"x": X}, TABLE)
    assert str(raised.value) == (
        "no spec gives a reference for Nag at opset 21, com.example.Odd at opset 3, "
        "other.Even (the model imports no opset of its domain)"
    )


@pytest.mark.parametrize(
    ("nodes", "feeds", "error", "words"),
    [
        ("y = Neg(x)", {}, UserError, "no value is given for the input 'x'"),
        ("y = Neg(x)", {"x": X, "xx": X}, UserError, "unknown input 'xx'"),
        ("y = Neg(x)", {"x": X, "w": X}, UserError, "'w' is an initializer"),
        ("y = Neg(x)", {"x": np.ones(3)}, UserError, "declared as float32, but its value has the dtype float64"),
        ("y = Neg(x)", {"x": X[:2]}, UserError, r"has the shape \[2\], not \[3\]"),
        ("y = Neg(x)", {"x": [X]}, UserError, "not a numpy array"),
        ("y = Neg(x)", {"x": None}, UserError, "its value is None"),
        ("y = Neg(z)", {"x": X}, UserError, "the graph 'g' reads an unknown name 'z'"),
        ("t = Neg(x)", {"x": X}, UserError, "returns 'y', which it does not define"),
        ("y = Elu <alpah = 1.0> (x)", {"x": X}, UserError, "unknown Elu attribute 'alpah'; did you mean 'alpha'"),
        ("y = Add(x, w)", {"x": X}, Invalid, "Add.*inconsistent type"),
        ("y = Softmax <axis = 4> (x)", {"x": X}, Invalid, "an axis lies in"),
    ],
)
def test_a_bad_model_or_feed_is_refused_with_its_cause(nodes, feeds, error, words):
    with pytest.raises(error, match=words):
        graph_case(model_of(f"g (float[3] x) => (y) <int64 w = {{1}}> {{ {nodes} }}"), feeds, TABLE)


def test_an_output_that_is_listed_twice_is_refused():
    with pytest.raises(UserError, match="lists 'y' twice"):
        case_of("g (float[3] x) => (y, y) { y = Neg(x) }")


def test_weights_that_were_not_loaded_are_refused():
    model = model_of("g (float[3] x) => (y) <float w = {1}> { y = Add(x, w) }")
    model.graph.initializer[0].data_location = onnx.TensorProto.EXTERNAL
    with pytest.raises(UserError, match="'w' is in an external file"):
        graph_case(model, {"x": X}, TABLE)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "outcome"), [("onnxruntime", "pass"), ("ten_bit_mantissa", "fail")])
def test_a_model_of_no_spec_runs_to_a_verdict(planted, name, outcome):
    random = np.random.default_rng(0)
    model = model_of(
        """g (float[N, 16] x) => (float[N, 4] y) { h = MatMul(x, w) a = mine.Swish(h) y = Softmax(a) }
        <domain: "mine", opset_import: ["" : 21]> Swish (v) => (r) { s = Sigmoid(v) r = Mul(v, s) }""",
        '"" : 21, "mine" : 1',
    )
    model.graph.initializer.append(numpy_helper.from_array(random.normal(size=(16, 4)).astype(np.float32) / 4, "w"))
    case = graph_case(model, {"x": random.normal(size=(5, 16)).astype(np.float32)}, TABLE)
    with closing(Backend(name if name == "onnxruntime" else str(planted(name)), WorkerLimits(), 1)) as backend:
        (verdict,) = runner.run([case], backend, load_profile("default"))
    assert (case.id, case.level, verdict.outcome) == ("graph-21/float32/given", "required", outcome), verdict.message


def test_a_graph_is_typed_where_onnx_infers_its_shapes_wrongly():
    """Inference takes sizes that it cannot see for none, once it knows the shape of the data."""
    nodes = 'c = Constant <value = float[1,2] {1, 2}> () y = Resize <axes = [1]> (c, "", "", sizes)'
    case = case_of(f"g (int64[1] sizes) => (y) {{ {nodes} }}", sizes=np.array([4]))
    assert case.solution.answer.outputs["y"].array.tolist() == [[1, 1, 2, 2]]


@pytest.mark.parametrize(
    ("nodes", "x", "is_open"),
    [
        ("t = Exp(x) y = Tan(t)", 0.4511, True),  # a pole lies within the error of t
        ("t = Exp(x) y = Tan(t)", 0.25, False),
        ("t = Exp(x) y = Cos(t)", 1.1445, False),  # and an extreme does no harm
    ],
)
def test_a_pole_within_the_error_of_an_operand_leaves_the_result_open(nodes, x, is_open):
    case = case_of(f"g (float16[1] x) => (y) {{ {nodes} }}", x=np.array([x], np.float16))
    assert ("may jump" in case.solution.note) == is_open


@pytest.mark.parametrize(
    ("last", "second", "is_open"),
    [("Unique(t)", 1.001, True), ("Unique(t)", 1.5, False), ("Equal(t, c)", 1.001, True), ("Equal(t, c)", 1.5, False)],
)
def test_numbers_that_rounding_may_make_equal_leave_a_test_of_equality_open(last, second, is_open):
    nodes = f"t = Exp(x) e = Constant <value_float = 2.719> () c = Cast <to = 10> (e) y = {last}"
    x = np.array([1 if "Unique" in last else 0, second], np.float16)
    assert (case_of(f"g (float16[2] x) => (y) {{ {nodes} }}", x=x).level == "advisory") == is_open


@pytest.mark.parametrize(("x", "is_open"), [(np.ones((6, 6)), True), (np.eye(6), False)])
def test_a_determinant_of_low_rank_is_open_once_its_elements_are_rounded(x, is_open):
    case = case_of("g (float[6, 6] x) => (y) { t = Exp(x) w = Cast <to = 11> (t) y = Det(w) }", x=x.astype(np.float32))
    assert (case.level == "advisory") == is_open


def test_a_rounded_complex_number_leaves_the_answer_open_for_its_readers():
    text = """g (complex64[2] x, complex64[1] u) => (complex64[2] z) <int64[1,1] at = {0}> {
        y = ScatterND<reduction = "mul">(x, at, u)
        z = Identity(y)
    }"""
    case = case_of(text, x=np.complex64([0.1 + 0.3j, 2]), u=np.complex64([0.7 - 0.9j]))
    assert "rounds complex numbers" in str(case.solution.answer.unspecified)


def test_only_a_cast_to_another_type_has_to_round():
    text = "g (%s[1] x) => (float[1] z) {square = Mul(x, x) half = Cast<to = 10>(square) z = Cast<to = 1>(half)}"
    x = np.float16([1.001])
    unrounded = np.float32(x) ** 2
    assert passes(case_of(text % "float16", x=x), unrounded)
    assert not passes(case_of(text % "float", x=np.float32(x)), unrounded)
