"""Bodies in a user's own spec: their answers, the mistakes in them, and selecting by their operators."""

import numpy as np
import pytest

from opconform.common.errors import UserError
from opconform.generator import output
from opconform.generator.generate import generate
from opconform.generator.index import cases_in
from opconform.oracle.rows import solve_row

LOOP = """
    op: Loop
    versions: [21]
    reference: control.loop
    accuracy: arithmetic
    captures: {step: V}
    types: {V: [TYPES]}
    inputs:
      M: {value: 3}
      v_initial_0: {shape: [2], range: [1, 2], multiple_of: 0.25}
      step: {value: [2, 4]}
    values: [ordinary]
    attributes:
      body: |
        BODY
    """
HEAD = "count (int64 i, bool go, $V[2] total) => (bool again, $V[2] next)"


def body(nodes, head=HEAD):
    return f"{head} {{ again = Identity(go) {nodes} }}"


def branching(otherwise):
    yes, no = "yes () => ($V[2] p) { p = Add(total, step) }", f"no () => ($V[2] q) {{ q = {otherwise} }}"
    return body(f"next = If(go) <then_branch = {yes}, else_branch = {no}>")


def spec(text, types="float32"):
    return LOOP.replace("BODY", text).replace("TYPES", types)


@pytest.fixture
def expand(write, tmp_path):
    def call(text, types="float32"):
        write("specs/spec.yaml", spec(text, types))
        out = tmp_path / "out"
        output.write(out, generate(out, specs=[tmp_path / "specs"], builtin=False).files)
        return [case for module in out.rglob("test_*.py") for case in cases_in(module)]

    return call


@pytest.mark.parametrize("text", [body("next = Add(total, step)  # a comment\n       "), branching("Identity(step)")])
def test_a_body_is_computed_with_the_values_around_it(expand, text):
    case = expand(text)[0]
    solution = solve_row(case.model_def, case.values)
    assert case.level == "required"
    np.testing.assert_array_equal(*solution.answer.assemble().values(), solution.inputs["v_initial_0"] + [6, 12])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (body("next = Add(total step)"), r"spec.yaml:13: not a graph .* after `.*Add\(total`: Expected character \)"),
        (body("next = Addd(total, step)"), "spec.yaml:12: unknown operator in a body 'Addd'; did you mean 'Add'"),
        (body("next = Swish(total)"), "calls Swish, which does not exist at opset 21"),
        (body("next = Add(total, step)").replace("$V", "$W"), "spec.yaml:13: unknown type 'W'"),
        (body("next = Add(total, step)").replace("bool go", "boolean go"), "spec.yaml:13: .* after `.*boolean"),
        (body("next = Add(total, step)").replace("int64 i", "i"), "'count' declares no type for its input 'i'"),
        (body("next = Add(total, stepp)"), "'count' reads an unknown name 'stepp'.*step"),
        (body("next = Add(total, late) late = Identity(step)"), "unknown name 'late'"),
        (branching("Identity(stepp)"), "'no' reads an unknown name 'stepp'"),
        (body("nxet = Add(total, step)"), "'count' returns 'next', which it does not define"),
        (body("next = Add(total, step)", HEAD.replace("int64 i, ", "")), "takes 3 inputs here, not 2"),
        (body("next = Add(total, step)", HEAD.replace("bool again, ", "")), "returns 2 outputs here, not 1"),
        (body("next = Add(total)"), "Add.*input size 1"),
        (body("next = Add(total, i)"), "Add.*inconsistent type"),
        (body("next = Cast(total)"), "'count'.*Cast.*to"),
        (body("next = Add <by = 2> (total, step)"), "Unrecognized attribute: by"),
        (body("next = Bernoulli(total)"), "cannot call Bernoulli, which has several right answers"),
    ],
)
def test_a_mistake_in_a_body_is_named(expand, text, words):
    with pytest.raises(UserError, match=words):
        expand(text)


def test_a_type_that_a_bodys_operator_does_not_take_is_passed_over(expand):
    assert {case.facts.dtypes for case in expand(body("next = Add(total, step)"), "bool, int32")} == {("int32",)}


@pytest.mark.parametrize(
    ("nodes", "dtype", "culprit"),
    [
        ("third = Constant <value = $V {0.3333333333333333}> () next = Mul(total, third)", "float32", "Mul"),
        ("third = Constant <value = $V {0.3333333333333333}> () next = Mul(total, third)", "float64", "Mul"),
        ("next = Tanh(total)", "float64", "Tanh"),
        ("next = Div(total, step)", "float32", "Div"),  # exact in IEEE 754, but Div's own cases do not insist on that
    ],
)
def test_a_body_that_rounds_gives_advisory_cases(expand, nodes, dtype, culprit):
    found = expand(body(nodes), dtype)
    assert {case.level for case in found} == {"advisory"}
    assert f"{culprit} rounds in a body" in solve_row(found[0].model_def, found[0].values).note


@pytest.mark.slow
def test_op_selects_by_the_operators_in_a_body(opconform, write):
    folder = write("specs/spec.yaml", spec(branching("Softplus(total)"))).parent

    def listed(op):
        return opconform("list", "--specs", folder, "--op", op, "--case", "user.*").stdout

    assert "user.Loop-21/float32/ordinary" in listed("Softplus")
    assert "user.Loop" not in listed("Softsign")
