"""If: https://onnx.ai/onnx/operators/onnx__If.html

Generated from specs/control/If.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

IF_1 = Operator(
    "If",
    1,
    family="control",
    opsets=(7, 10),
    accuracy="copy",
    inputs={"cond": "bool", "a": "V", "b": "V", "inner": "bool", "index": "int64"},
    outputs={"outputs_0": "V", "outputs_1": "V", "outputs_2": "V"},
    reference="control.if_of_one_shape",
    types=["V"],
    attributes={"else_branch": "graph", "then_branch": "graph"},
    captures=["a", "b", "inner", "index"],
)


@pytest.mark.parametrize("case", IF_1.scenario(cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["cond"], values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("int32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("string", constant=["cond", "a", "b"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", a=(3, 2), symbolic="all", values=["invalid"], broken_rule="both branches return the same shapes", output_ranks={"outputs_0": 2}),
), ids=str)
def test_if_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_1.scenario("otherwise", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["specials"]),
    model("float64", values=["specials"]),
    model("float16", values=["specials"]),
    model("int32", values=["specials"]),
    model("int64", values=["specials"]),
    model("uint32", values=["specials"]),
    model("uint64", values=["specials"]),
    model("int8", values=["specials"]),
    model("uint8", values=["specials"]),
    model("int16", values=["specials"]),
    model("uint16", values=["specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["specials"]),
    model("complex128", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_if_1_otherwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_1.scenario("constant_condition", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary"]),
    model("float32", cond=1, runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_if_1_constant_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_1.scenario("condition_of_higher_rank", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=[0], values=["ordinary"]),
    model("float32", cond=[[1]], values=["ordinary"]),
), ids=str)
def test_if_1_condition_of_higher_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_1.scenario("undeclared_shapes", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", cond=0, a=(2, 0), b=(2, 0), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(5, 69), b=(5, 69), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(2, 65), b=(2, 65), symbolic="all", values=["ordinary"]),
), ids=str)
def test_if_1_undeclared_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_1.scenario("arithmetic", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3,), multiple_of=0.25), then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = Mul(t, a) }", else_branch="no () => (y) { t = Mul(a, b) y = Sub(t, a) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_1_arithmetic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_1.scenario("constants", cond=1, then_branch="yes () => (float[3] y) { y = Constant <value = float[3] {1.1, 2, 3}> () }", else_branch="no () => (float[3] y) { y = Constant <value = float[3] {-4, 5.7, 6}> () }", outputs=["outputs_0"], runtime=["cond"], calls={"Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_1_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_1.scenario("several_outputs", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] p, bool[3, 3] q, $V[3, 3] r) { p = Identity(a) q = Less(a, b) r = Identity(b) }", else_branch="no () => ($V[3, 3] r, bool[3, 3] q, $V[3, 3] p) { p = Identity(a) q = Less(b, a) r = Identity(b) }", runtime=["cond"], typed={"outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_1_several_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_1.scenario("nested", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3, 3), multiple_of=0.25), inner=1, else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = If(inner) < then_branch = both () => ($V[3, 3] p) { p = Mul(t, a) }, else_branch = outer_only () => ($V[3, 3] q) { q = Mul(t, b) } > }", outputs=["outputs_0"], runtime=["cond", "inner"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_of_one_shape", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_1_nested(backend, case):
    backend.check(case)


IF_11 = Operator(
    "If",
    11,
    family="control",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"cond": "bool", "a": "V", "b": "V", "inner": "bool", "index": "int64"},
    outputs={"outputs_0": "V", "outputs_1": "V", "outputs_2": "V"},
    reference="control.if_",
    types=["V"],
    attributes={"else_branch": "graph", "then_branch": "graph"},
    captures=["a", "b", "inner", "index"],
)


@pytest.mark.parametrize("case", IF_11.scenario(cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["cond"], values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("int32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("string", constant=["cond", "a", "b"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
), ids=str)
def test_if_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("otherwise", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["specials"]),
    model("float64", values=["specials"]),
    model("float16", values=["specials"]),
    model("int32", values=["specials"]),
    model("int64", values=["specials"]),
    model("uint32", values=["specials"]),
    model("uint64", values=["specials"]),
    model("int8", values=["specials"]),
    model("uint8", values=["specials"]),
    model("int16", values=["specials"]),
    model("uint16", values=["specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["specials"]),
    model("complex128", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_if_11_otherwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("constant_condition", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary"]),
    model("float32", cond=1, runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_if_11_constant_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("condition_of_higher_rank", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=[0], values=["ordinary"]),
    model("float32", cond=[[1]], values=["ordinary"]),
), ids=str)
def test_if_11_condition_of_higher_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("undeclared_shapes", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", cond=0, a=(2, 0), b=(2, 0), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(5, 69), b=(5, 69), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(2, 65), b=(2, 65), symbolic="all", values=["ordinary"]),
), ids=str)
def test_if_11_undeclared_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("arithmetic", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3,), multiple_of=0.25), then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = Mul(t, a) }", else_branch="no () => (y) { t = Mul(a, b) y = Sub(t, a) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_11_arithmetic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("constants", cond=1, then_branch="yes () => (float[3] y) { y = Constant <value = float[3] {1.1, 2, 3}> () }", else_branch="no () => (float[3] y) { y = Constant <value = float[3] {-4, 5.7, 6}> () }", outputs=["outputs_0"], runtime=["cond"], calls={"Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_11_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("initializers", cond=1, a=tensor((3, 3), multiple_of=0.25), b=[0.5, -2, 7], then_branch="yes () => (float[3, 3] y) <float[3] w = {1, 2, 3}> { y = Add(a, w) }", else_branch="no () => (float[3, 3] y) <float[3] w = {-4, 5, 6}> { t = Mul(a, w) y = Add(t, b) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, b=[0.5, -2, 6], runtime=["b"], values=["ordinary"]),
), ids=str)
def test_if_11_initializers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("initializer_as_output", cond=1, a=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => (float[3, 3] w) <float[3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}> { }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_11_initializer_as_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("several_outputs", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] p, bool[3, 3] q, $V[3, 3] r) { p = Identity(a) q = Less(a, b) r = Identity(b) }", else_branch="no () => ($V[3, 3] r, bool[3, 3] q, $V[3, 3] p) { p = Identity(a) q = Less(b, a) r = Identity(b) }", runtime=["cond"], typed={"outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_11_several_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("different_shapes", cond=1, a=(2, 3), b=(4, 1), then_branch="yes () => ($V[2, 3] first) { first = Identity(a) }", else_branch="no () => ($V[4, 1] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_11_different_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("different_ranks", cond=1, a=(2, 3), b=(4,), inner=1, then_branch="yes () => ($V[N] flat) <int64[1] all = {-1}> { either = If(inner) < then_branch = matrix () => ($V[2, 3] first) { first = Identity(a) }, else_branch = vector () => ($V[4] second) { second = Identity(b) } > flat = Reshape(either, all) }", else_branch="no () => ($V[4] other) { other = Identity(b) }", outputs=["outputs_0"], runtime=["cond", "inner"], calls={"Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
), ids=str)
def test_if_11_different_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("nested", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3, 3), multiple_of=0.25), inner=1, else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = If(inner) < then_branch = both () => ($V[3, 3] p) { p = Mul(t, a) }, else_branch = outer_only () => ($V[3, 3] q) { q = Mul(t, b) } > }", outputs=["outputs_0"], runtime=["cond", "inner"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_11_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_11.scenario("guarded_index", cond=0, a=(3, 3), b=(3, 3), index=[0, 1, 3], else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] rows) { rows = Gather(a, index) }", outputs=["outputs_0"], runtime=["cond", "index"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_if_11_guarded_index(backend, case):
    backend.check(case)


IF_13 = Operator(
    "If",
    13,
    family="control",
    opsets=(13, 15),
    accuracy="copy",
    inputs={"cond": "bool", "a": "V", "b": "V", "inner": "bool", "index": "int64"},
    outputs={"outputs_0": "V", "outputs_1": "V", "outputs_2": "V"},
    reference="control.if_",
    types=["V"],
    attributes={"else_branch": "graph", "then_branch": "graph"},
    captures=["a", "b", "inner", "index"],
)


@pytest.mark.parametrize("case", IF_13.scenario(cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["cond"], values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("int32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("string", constant=["cond", "a", "b"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
), ids=str)
def test_if_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("otherwise", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["specials"]),
    model("float64", values=["specials"]),
    model("float16", values=["specials"]),
    model("int32", values=["specials"]),
    model("int64", values=["specials"]),
    model("uint32", values=["specials"]),
    model("uint64", values=["specials"]),
    model("int8", values=["specials"]),
    model("uint8", values=["specials"]),
    model("int16", values=["specials"]),
    model("uint16", values=["specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["specials"]),
    model("complex128", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_if_13_otherwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("constant_condition", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary"]),
    model("float32", cond=1, runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_if_13_constant_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("condition_of_higher_rank", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=[0], values=["ordinary"]),
    model("float32", cond=[[1]], values=["ordinary"]),
), ids=str)
def test_if_13_condition_of_higher_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("undeclared_shapes", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", cond=0, a=(2, 0), b=(2, 0), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(5, 69), b=(5, 69), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(2, 65), b=(2, 65), symbolic="all", values=["ordinary"]),
), ids=str)
def test_if_13_undeclared_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("arithmetic", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3,), multiple_of=0.25), then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = Mul(t, a) }", else_branch="no () => (y) { t = Mul(a, b) y = Sub(t, a) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_13_arithmetic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("constants", cond=1, then_branch="yes () => (float[3] y) { y = Constant <value = float[3] {1.1, 2, 3}> () }", else_branch="no () => (float[3] y) { y = Constant <value = float[3] {-4, 5.7, 6}> () }", outputs=["outputs_0"], runtime=["cond"], calls={"Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_13_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("initializers", cond=1, a=tensor((3, 3), multiple_of=0.25), b=[0.5, -2, 7], then_branch="yes () => (float[3, 3] y) <float[3] w = {1, 2, 3}> { y = Add(a, w) }", else_branch="no () => (float[3, 3] y) <float[3] w = {-4, 5, 6}> { t = Mul(a, w) y = Add(t, b) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, b=[0.5, -2, 6], runtime=["b"], values=["ordinary"]),
), ids=str)
def test_if_13_initializers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("initializer_as_output", cond=1, a=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => (float[3, 3] w) <float[3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}> { }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_13_initializer_as_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("several_outputs", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] p, bool[3, 3] q, $V[3, 3] r) { p = Identity(a) q = Less(a, b) r = Identity(b) }", else_branch="no () => ($V[3, 3] r, bool[3, 3] q, $V[3, 3] p) { p = Identity(a) q = Less(b, a) r = Identity(b) }", runtime=["cond"], typed={"outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_13_several_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("different_shapes", cond=1, a=(2, 3), b=(4, 1), then_branch="yes () => ($V[2, 3] first) { first = Identity(a) }", else_branch="no () => ($V[4, 1] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_13_different_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("different_ranks", cond=1, a=(2, 3), b=(4,), inner=1, then_branch="yes () => ($V[N] flat) <int64[1] all = {-1}> { either = If(inner) < then_branch = matrix () => ($V[2, 3] first) { first = Identity(a) }, else_branch = vector () => ($V[4] second) { second = Identity(b) } > flat = Reshape(either, all) }", else_branch="no () => ($V[4] other) { other = Identity(b) }", outputs=["outputs_0"], runtime=["cond", "inner"], calls={"Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
), ids=str)
def test_if_13_different_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("nested", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3, 3), multiple_of=0.25), inner=1, else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = If(inner) < then_branch = both () => ($V[3, 3] p) { p = Mul(t, a) }, else_branch = outer_only () => ($V[3, 3] q) { q = Mul(t, b) } > }", outputs=["outputs_0"], runtime=["cond", "inner"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_13_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("guarded_index", cond=0, a=(3, 3), b=(3, 3), index=[0, 1, 3], else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] rows) { rows = Gather(a, index) }", outputs=["outputs_0"], runtime=["cond", "index"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_if_13_guarded_index(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("sequences", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_if_13_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_13.scenario("longer_sequence", cond=0, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_if_13_longer_sequence(backend, case):
    backend.check(case)


IF_16 = Operator(
    "If",
    16,
    family="control",
    opsets=(16, 18),
    accuracy="copy",
    inputs={"cond": "bool", "a": "V", "b": "V", "inner": "bool", "index": "int64"},
    outputs={"outputs_0": "V", "outputs_1": "V", "outputs_2": "V"},
    reference="control.if_",
    types=["V"],
    attributes={"else_branch": "graph", "then_branch": "graph"},
    captures=["a", "b", "inner", "index"],
)


@pytest.mark.parametrize("case", IF_16.scenario(cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["cond"], values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("int32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("string", constant=["cond", "a", "b"], values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
), ids=str)
def test_if_16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("otherwise", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["specials"]),
    model("float64", values=["specials"]),
    model("float16", values=["specials"]),
    model("bfloat16", values=["specials"]),
    model("int32", values=["specials"]),
    model("int64", values=["specials"]),
    model("uint32", values=["specials"]),
    model("uint64", values=["specials"]),
    model("int8", values=["specials"]),
    model("uint8", values=["specials"]),
    model("int16", values=["specials"]),
    model("uint16", values=["specials"]),
    model("bool", values=["ordinary"]),
    model("complex64", values=["specials"]),
    model("complex128", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_if_16_otherwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("constant_condition", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary"]),
    model("float32", cond=1, runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_if_16_constant_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("condition_of_higher_rank", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=[0], values=["ordinary"]),
    model("float32", cond=[[1]], values=["ordinary"]),
), ids=str)
def test_if_16_condition_of_higher_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("undeclared_shapes", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", cond=0, a=(2, 0), b=(2, 0), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(5, 69), b=(5, 69), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(2, 65), b=(2, 65), symbolic="all", values=["ordinary"]),
), ids=str)
def test_if_16_undeclared_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("arithmetic", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3,), multiple_of=0.25), then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = Mul(t, a) }", else_branch="no () => (y) { t = Mul(a, b) y = Sub(t, a) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_16_arithmetic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("constants", cond=1, then_branch="yes () => (float[3] y) { y = Constant <value = float[3] {1.1, 2, 3}> () }", else_branch="no () => (float[3] y) { y = Constant <value = float[3] {-4, 5.7, 6}> () }", outputs=["outputs_0"], runtime=["cond"], calls={"Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_16_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("initializers", cond=1, a=tensor((3, 3), multiple_of=0.25), b=[0.5, -2, 7], then_branch="yes () => (float[3, 3] y) <float[3] w = {1, 2, 3}> { y = Add(a, w) }", else_branch="no () => (float[3, 3] y) <float[3] w = {-4, 5, 6}> { t = Mul(a, w) y = Add(t, b) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, b=[0.5, -2, 6], runtime=["b"], values=["ordinary"]),
), ids=str)
def test_if_16_initializers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("initializer_as_output", cond=1, a=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => (float[3, 3] w) <float[3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}> { }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_16_initializer_as_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("several_outputs", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] p, bool[3, 3] q, $V[3, 3] r) { p = Identity(a) q = Less(a, b) r = Identity(b) }", else_branch="no () => ($V[3, 3] r, bool[3, 3] q, $V[3, 3] p) { p = Identity(a) q = Less(b, a) r = Identity(b) }", runtime=["cond"], typed={"outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_16_several_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("different_shapes", cond=1, a=(2, 3), b=(4, 1), then_branch="yes () => ($V[2, 3] first) { first = Identity(a) }", else_branch="no () => ($V[4, 1] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_16_different_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("different_ranks", cond=1, a=(2, 3), b=(4,), inner=1, then_branch="yes () => ($V[N] flat) <int64[1] all = {-1}> { either = If(inner) < then_branch = matrix () => ($V[2, 3] first) { first = Identity(a) }, else_branch = vector () => ($V[4] second) { second = Identity(b) } > flat = Reshape(either, all) }", else_branch="no () => ($V[4] other) { other = Identity(b) }", outputs=["outputs_0"], runtime=["cond", "inner"], calls={"Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
), ids=str)
def test_if_16_different_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("nested", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3, 3), multiple_of=0.25), inner=1, else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = If(inner) < then_branch = both () => ($V[3, 3] p) { p = Mul(t, a) }, else_branch = outer_only () => ($V[3, 3] q) { q = Mul(t, b) } > }", outputs=["outputs_0"], runtime=["cond", "inner"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_16_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("guarded_index", cond=0, a=(3, 3), b=(3, 3), index=[0, 1, 3], else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] rows) { rows = Gather(a, index) }", outputs=["outputs_0"], runtime=["cond", "index"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_if_16_guarded_index(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("sequences", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_if_16_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("longer_sequence", cond=0, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_if_16_longer_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("captured_sequences", cond=1, a=tensor((2, 3), sequence=[(2, 3), (1,), ()]), b=tensor((), sequence=[]), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", cond=0, values=["ordinary"]),
), ids=str)
def test_if_16_captured_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("optionals", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) { first = Optional(a) }", else_branch="no () => ($V[3] second) { second = Optional(b) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)", "b": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float64)", values=["ordinary"]),
    model("optional(float16)", values=["ordinary"]),
    model("optional(int32)", values=["ordinary"]),
    model("optional(int64)", values=["ordinary"]),
    model("optional(uint32)", values=["ordinary"]),
    model("optional(uint64)", values=["ordinary"]),
    model("optional(int8)", values=["ordinary"]),
    model("optional(uint8)", values=["ordinary"]),
    model("optional(int16)", values=["ordinary"]),
    model("optional(uint16)", values=["ordinary"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary"]),
    model("optional(complex128)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float64))", values=["ordinary"]),
    model("optional(seq(float16))", values=["ordinary"]),
    model("optional(seq(int32))", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
    model("optional(seq(uint32))", values=["ordinary"]),
    model("optional(seq(uint64))", values=["ordinary"]),
    model("optional(seq(int8))", values=["ordinary"]),
    model("optional(seq(uint8))", values=["ordinary"]),
    model("optional(seq(int16))", values=["ordinary"]),
    model("optional(seq(uint16))", values=["ordinary"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary"]),
    model("optional(seq(complex128))", values=["ordinary"]),
    model("optional(seq(string))", values=["ordinary"]),
), ids=str)
def test_if_16_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("empty_optional", cond=1, a=(3,), then_branch="yes () => ($V[3] something) { something = Optional(a) }", else_branch="no () => ($V[3] nothing) { nothing = Optional <type = $held(V)[3]> () }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_16_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("captured_optionals", cond=1, a=(3,), b=tensor((3,), empty=True), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_16_captured_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_16.scenario("through_a_loop", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) <int64 once = {1}, bool start = {1}> { first = Loop(once, start, a) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", else_branch="no () => ($V[3] second) <int64 once = {1}, bool start = {1}> { second = Loop(once, start, b) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", outputs=["outputs_0"], runtime=["cond"], calls={"Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("seq(bfloat16)", values=["ordinary"]),
    model("optional(bfloat16)", values=["ordinary"]),
    model("optional(seq(bfloat16))", values=["ordinary"]),
), ids=str)
def test_if_16_through_a_loop(backend, case):
    backend.check(case)


IF_19 = Operator(
    "If",
    19,
    family="control",
    opsets=(19, 20),
    accuracy="copy",
    inputs={"cond": "bool", "a": "V", "b": "V", "inner": "bool", "index": "int64"},
    outputs={"outputs_0": "V", "outputs_1": "V", "outputs_2": "V"},
    reference="control.if_",
    types=["V"],
    attributes={"else_branch": "graph", "then_branch": "graph"},
    captures=["a", "b", "inner", "index"],
)


@pytest.mark.parametrize("case", IF_19.scenario(cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["cond"], values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("int32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["cond", "a", "b"], values=["ordinary"]),
    model("string", constant=["cond", "a", "b"], values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
), ids=str)
def test_if_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("otherwise", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["specials"]),
    model("float64", values=["specials"]),
    model("float16", values=["specials"]),
    model("bfloat16", values=["specials"]),
    model("int32", values=["specials"]),
    model("int64", values=["specials"]),
    model("uint32", values=["specials"]),
    model("uint64", values=["specials"]),
    model("int8", values=["specials"]),
    model("uint8", values=["specials"]),
    model("int16", values=["specials"]),
    model("uint16", values=["specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["specials"]),
    model("float8e4m3fnuz", values=["specials"]),
    model("float8e5m2", values=["specials"]),
    model("float8e5m2fnuz", values=["specials"]),
    model("complex64", values=["specials"]),
    model("complex128", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_if_19_otherwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("constant_condition", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary"]),
    model("float32", cond=1, runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_if_19_constant_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("condition_of_higher_rank", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=[0], values=["ordinary"]),
    model("float32", cond=[[1]], values=["ordinary"]),
), ids=str)
def test_if_19_condition_of_higher_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("undeclared_shapes", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", cond=0, a=(2, 0), b=(2, 0), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(5, 69), b=(5, 69), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(2, 65), b=(2, 65), symbolic="all", values=["ordinary"]),
), ids=str)
def test_if_19_undeclared_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("arithmetic", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3,), multiple_of=0.25), then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = Mul(t, a) }", else_branch="no () => (y) { t = Mul(a, b) y = Sub(t, a) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_19_arithmetic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("constants", cond=1, then_branch="yes () => (float[3] y) { y = Constant <value = float[3] {1.1, 2, 3}> () }", else_branch="no () => (float[3] y) { y = Constant <value = float[3] {-4, 5.7, 6}> () }", outputs=["outputs_0"], runtime=["cond"], calls={"Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_19_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("initializers", cond=1, a=tensor((3, 3), multiple_of=0.25), b=[0.5, -2, 7], then_branch="yes () => (float[3, 3] y) <float[3] w = {1, 2, 3}> { y = Add(a, w) }", else_branch="no () => (float[3, 3] y) <float[3] w = {-4, 5, 6}> { t = Mul(a, w) y = Add(t, b) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, b=[0.5, -2, 6], runtime=["b"], values=["ordinary"]),
), ids=str)
def test_if_19_initializers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("initializer_as_output", cond=1, a=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => (float[3, 3] w) <float[3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}> { }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_19_initializer_as_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("several_outputs", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] p, bool[3, 3] q, $V[3, 3] r) { p = Identity(a) q = Less(a, b) r = Identity(b) }", else_branch="no () => ($V[3, 3] r, bool[3, 3] q, $V[3, 3] p) { p = Identity(a) q = Less(b, a) r = Identity(b) }", runtime=["cond"], typed={"outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_19_several_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("different_shapes", cond=1, a=(2, 3), b=(4, 1), then_branch="yes () => ($V[2, 3] first) { first = Identity(a) }", else_branch="no () => ($V[4, 1] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_19_different_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("different_ranks", cond=1, a=(2, 3), b=(4,), inner=1, then_branch="yes () => ($V[N] flat) <int64[1] all = {-1}> { either = If(inner) < then_branch = matrix () => ($V[2, 3] first) { first = Identity(a) }, else_branch = vector () => ($V[4] second) { second = Identity(b) } > flat = Reshape(either, all) }", else_branch="no () => ($V[4] other) { other = Identity(b) }", outputs=["outputs_0"], runtime=["cond", "inner"], calls={"Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
), ids=str)
def test_if_19_different_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("nested", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3, 3), multiple_of=0.25), inner=1, else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = If(inner) < then_branch = both () => ($V[3, 3] p) { p = Mul(t, a) }, else_branch = outer_only () => ($V[3, 3] q) { q = Mul(t, b) } > }", outputs=["outputs_0"], runtime=["cond", "inner"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_19_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("guarded_index", cond=0, a=(3, 3), b=(3, 3), index=[0, 1, 3], else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] rows) { rows = Gather(a, index) }", outputs=["outputs_0"], runtime=["cond", "index"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_if_19_guarded_index(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("sequences", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_if_19_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("longer_sequence", cond=0, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_if_19_longer_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("captured_sequences", cond=1, a=tensor((2, 3), sequence=[(2, 3), (1,), ()]), b=tensor((), sequence=[]), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", cond=0, values=["ordinary"]),
), ids=str)
def test_if_19_captured_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("optionals", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) { first = Optional(a) }", else_branch="no () => ($V[3] second) { second = Optional(b) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)", "b": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float64)", values=["ordinary"]),
    model("optional(float16)", values=["ordinary"]),
    model("optional(int32)", values=["ordinary"]),
    model("optional(int64)", values=["ordinary"]),
    model("optional(uint32)", values=["ordinary"]),
    model("optional(uint64)", values=["ordinary"]),
    model("optional(int8)", values=["ordinary"]),
    model("optional(uint8)", values=["ordinary"]),
    model("optional(int16)", values=["ordinary"]),
    model("optional(uint16)", values=["ordinary"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary"]),
    model("optional(complex128)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float64))", values=["ordinary"]),
    model("optional(seq(float16))", values=["ordinary"]),
    model("optional(seq(int32))", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
    model("optional(seq(uint32))", values=["ordinary"]),
    model("optional(seq(uint64))", values=["ordinary"]),
    model("optional(seq(int8))", values=["ordinary"]),
    model("optional(seq(uint8))", values=["ordinary"]),
    model("optional(seq(int16))", values=["ordinary"]),
    model("optional(seq(uint16))", values=["ordinary"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary"]),
    model("optional(seq(complex128))", values=["ordinary"]),
    model("optional(seq(string))", values=["ordinary"]),
), ids=str)
def test_if_19_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("empty_optional", cond=1, a=(3,), then_branch="yes () => ($V[3] something) { something = Optional(a) }", else_branch="no () => ($V[3] nothing) { nothing = Optional <type = $held(V)[3]> () }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_19_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("captured_optionals", cond=1, a=(3,), b=tensor((3,), empty=True), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_19_captured_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_19.scenario("through_a_loop", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) <int64 once = {1}, bool start = {1}> { first = Loop(once, start, a) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", else_branch="no () => ($V[3] second) <int64 once = {1}, bool start = {1}> { second = Loop(once, start, b) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", outputs=["outputs_0"], runtime=["cond"], calls={"Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("seq(bfloat16)", values=["ordinary"]),
    model("seq(float8e4m3fn)", values=["ordinary"]),
    model("seq(float8e4m3fnuz)", values=["ordinary"]),
    model("seq(float8e5m2)", values=["ordinary"]),
    model("seq(float8e5m2fnuz)", values=["ordinary"]),
    model("optional(bfloat16)", values=["ordinary"]),
    model("optional(float8e4m3fn)", values=["ordinary"]),
    model("optional(float8e4m3fnuz)", values=["ordinary"]),
    model("optional(float8e5m2)", values=["ordinary"]),
    model("optional(float8e5m2fnuz)", values=["ordinary"]),
    model("optional(seq(bfloat16))", values=["ordinary"]),
), ids=str)
def test_if_19_through_a_loop(backend, case):
    backend.check(case)


IF_21 = Operator(
    "If",
    21,
    family="control",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"cond": "bool", "a": "V", "b": "V", "inner": "bool", "index": "int64"},
    outputs={"outputs_0": "V", "outputs_1": "V", "outputs_2": "V"},
    reference="control.if_",
    types=["V"],
    attributes={"else_branch": "graph", "then_branch": "graph"},
    captures=["a", "b", "inner", "index"],
)


@pytest.mark.parametrize("case", IF_21.scenario(cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float32", runs=2, values=["ordinary", "specials"]),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials"]),
    model("uint4", values=["ordinary", "specials"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["cond"], values=["ordinary", "specials"]),
    model("float32", constant=["a"], runs=2, values=["ordinary"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("int32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["cond", "a", "b"], values=["ordinary"]),
    model("int4", constant=["cond", "a", "b"], values=["ordinary"]),
    model("string", constant=["cond", "a", "b"], values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float16", constant=["b"], values=["ordinary"]),
    model("float32", constant=["a", "b"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["a", "b"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["a", "b"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["a", "b"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["a", "b"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["a", "b"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["a", "b"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", cond=[1, 1], values=["invalid"], broken_rule="the condition has a single element", output_ranks={"outputs_0": 2}),
), ids=str)
def test_if_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("otherwise", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["specials"]),
    model("float64", values=["specials"]),
    model("float16", values=["specials"]),
    model("bfloat16", values=["specials"]),
    model("int32", values=["specials"]),
    model("int64", values=["specials"]),
    model("uint32", values=["specials"]),
    model("uint64", values=["specials"]),
    model("int8", values=["specials"]),
    model("uint8", values=["specials"]),
    model("int16", values=["specials"]),
    model("uint16", values=["specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["specials"]),
    model("float8e4m3fnuz", values=["specials"]),
    model("float8e5m2", values=["specials"]),
    model("float8e5m2fnuz", values=["specials"]),
    model("int4", values=["specials"]),
    model("uint4", values=["specials"]),
    model("complex64", values=["specials"]),
    model("complex128", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_if_21_otherwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("constant_condition", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary"]),
    model("float32", cond=1, runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_if_21_constant_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("condition_of_higher_rank", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=[0], values=["ordinary"]),
    model("float32", cond=[[1]], values=["ordinary"]),
), ids=str)
def test_if_21_condition_of_higher_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("undeclared_shapes", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", cond=0, a=(2, 0), b=(2, 0), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(5, 69), b=(5, 69), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(2, 65), b=(2, 65), symbolic="all", values=["ordinary"]),
), ids=str)
def test_if_21_undeclared_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("arithmetic", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3,), multiple_of=0.25), then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = Mul(t, a) }", else_branch="no () => (y) { t = Mul(a, b) y = Sub(t, a) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_21_arithmetic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("constants", cond=1, then_branch="yes () => (float[3] y) { y = Constant <value = float[3] {1.1, 2, 3}> () }", else_branch="no () => (float[3] y) { y = Constant <value = float[3] {-4, 5.7, 6}> () }", outputs=["outputs_0"], runtime=["cond"], calls={"Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_21_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("initializers", cond=1, a=tensor((3, 3), multiple_of=0.25), b=[0.5, -2, 7], then_branch="yes () => (float[3, 3] y) <float[3] w = {1, 2, 3}> { y = Add(a, w) }", else_branch="no () => (float[3, 3] y) <float[3] w = {-4, 5, 6}> { t = Mul(a, w) y = Add(t, b) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, b=[0.5, -2, 6], runtime=["b"], values=["ordinary"]),
), ids=str)
def test_if_21_initializers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("initializer_as_output", cond=1, a=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => (float[3, 3] w) <float[3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}> { }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_21_initializer_as_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("several_outputs", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] p, bool[3, 3] q, $V[3, 3] r) { p = Identity(a) q = Less(a, b) r = Identity(b) }", else_branch="no () => ($V[3, 3] r, bool[3, 3] q, $V[3, 3] p) { p = Identity(a) q = Less(b, a) r = Identity(b) }", runtime=["cond"], typed={"outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_21_several_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("different_shapes", cond=1, a=(2, 3), b=(4, 1), then_branch="yes () => ($V[2, 3] first) { first = Identity(a) }", else_branch="no () => ($V[4, 1] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_21_different_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("different_ranks", cond=1, a=(2, 3), b=(4,), inner=1, then_branch="yes () => ($V[N] flat) <int64[1] all = {-1}> { either = If(inner) < then_branch = matrix () => ($V[2, 3] first) { first = Identity(a) }, else_branch = vector () => ($V[4] second) { second = Identity(b) } > flat = Reshape(either, all) }", else_branch="no () => ($V[4] other) { other = Identity(b) }", outputs=["outputs_0"], runtime=["cond", "inner"], calls={"Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
), ids=str)
def test_if_21_different_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("nested", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3, 3), multiple_of=0.25), inner=1, else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = If(inner) < then_branch = both () => ($V[3, 3] p) { p = Mul(t, a) }, else_branch = outer_only () => ($V[3, 3] q) { q = Mul(t, b) } > }", outputs=["outputs_0"], runtime=["cond", "inner"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_21_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("guarded_index", cond=0, a=(3, 3), b=(3, 3), index=[0, 1, 3], else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] rows) { rows = Gather(a, index) }", outputs=["outputs_0"], runtime=["cond", "index"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_if_21_guarded_index(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("sequences", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_if_21_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("longer_sequence", cond=0, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_if_21_longer_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("captured_sequences", cond=1, a=tensor((2, 3), sequence=[(2, 3), (1,), ()]), b=tensor((), sequence=[]), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", cond=0, values=["ordinary"]),
), ids=str)
def test_if_21_captured_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("optionals", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) { first = Optional(a) }", else_branch="no () => ($V[3] second) { second = Optional(b) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)", "b": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float64)", values=["ordinary"]),
    model("optional(float16)", values=["ordinary"]),
    model("optional(int32)", values=["ordinary"]),
    model("optional(int64)", values=["ordinary"]),
    model("optional(uint32)", values=["ordinary"]),
    model("optional(uint64)", values=["ordinary"]),
    model("optional(int8)", values=["ordinary"]),
    model("optional(uint8)", values=["ordinary"]),
    model("optional(int16)", values=["ordinary"]),
    model("optional(uint16)", values=["ordinary"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary"]),
    model("optional(complex128)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float64))", values=["ordinary"]),
    model("optional(seq(float16))", values=["ordinary"]),
    model("optional(seq(int32))", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
    model("optional(seq(uint32))", values=["ordinary"]),
    model("optional(seq(uint64))", values=["ordinary"]),
    model("optional(seq(int8))", values=["ordinary"]),
    model("optional(seq(uint8))", values=["ordinary"]),
    model("optional(seq(int16))", values=["ordinary"]),
    model("optional(seq(uint16))", values=["ordinary"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary"]),
    model("optional(seq(complex128))", values=["ordinary"]),
    model("optional(seq(string))", values=["ordinary"]),
), ids=str)
def test_if_21_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("empty_optional", cond=1, a=(3,), then_branch="yes () => ($V[3] something) { something = Optional(a) }", else_branch="no () => ($V[3] nothing) { nothing = Optional <type = $held(V)[3]> () }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_21_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("captured_optionals", cond=1, a=(3,), b=tensor((3,), empty=True), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_21_captured_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("through_a_loop", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) <int64 once = {1}, bool start = {1}> { first = Loop(once, start, a) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", else_branch="no () => ($V[3] second) <int64 once = {1}, bool start = {1}> { second = Loop(once, start, b) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", outputs=["outputs_0"], runtime=["cond"], calls={"Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("seq(bfloat16)", values=["ordinary"]),
    model("seq(float8e4m3fn)", values=["ordinary"]),
    model("seq(float8e4m3fnuz)", values=["ordinary"]),
    model("seq(float8e5m2)", values=["ordinary"]),
    model("seq(float8e5m2fnuz)", values=["ordinary"]),
    model("seq(int4)", values=["ordinary"]),
    model("seq(uint4)", values=["ordinary"]),
    model("optional(bfloat16)", values=["ordinary"]),
    model("optional(float8e4m3fn)", values=["ordinary"]),
    model("optional(float8e4m3fnuz)", values=["ordinary"]),
    model("optional(float8e5m2)", values=["ordinary"]),
    model("optional(float8e5m2fnuz)", values=["ordinary"]),
    model("optional(int4)", values=["ordinary"]),
    model("optional(uint4)", values=["ordinary"]),
    model("optional(seq(bfloat16))", values=["ordinary"]),
), ids=str)
def test_if_21_through_a_loop(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_21.scenario("real_sizes", cond=1, a=(9, 67, 131), b=(9, 67, 131), then_branch="yes () => ($V[N, C, L] first) { first = Identity(a) }", else_branch="no () => ($V[N, C, L] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_if_21_real_sizes(backend, case):
    backend.check(case)


IF_23 = Operator(
    "If",
    23,
    family="control",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"cond": "bool", "a": "V", "b": "V", "inner": "bool", "index": "int64"},
    outputs={"outputs_0": "V", "outputs_1": "V", "outputs_2": "V"},
    reference="control.if_",
    types=["V"],
    attributes={"else_branch": "graph", "then_branch": "graph"},
    captures=["a", "b", "inner", "index"],
)


@pytest.mark.parametrize("case", IF_23.scenario(cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials"]),
    model("uint4", values=["ordinary", "specials"]),
    model("float4e2m1", values=["ordinary", "specials"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["cond"], values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("int32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["cond", "a", "b"], values=["ordinary"]),
    model("int4", constant=["cond", "a", "b"], values=["ordinary"]),
    model("string", constant=["cond", "a", "b"], values=["ordinary"]),
), ids=str)
def test_if_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("otherwise", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["specials"]),
    model("float64", values=["specials"]),
    model("float16", values=["specials"]),
    model("bfloat16", values=["specials"]),
    model("int32", values=["specials"]),
    model("int64", values=["specials"]),
    model("uint32", values=["specials"]),
    model("uint64", values=["specials"]),
    model("int8", values=["specials"]),
    model("uint8", values=["specials"]),
    model("int16", values=["specials"]),
    model("uint16", values=["specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["specials"]),
    model("float8e4m3fnuz", values=["specials"]),
    model("float8e5m2", values=["specials"]),
    model("float8e5m2fnuz", values=["specials"]),
    model("int4", values=["specials"]),
    model("uint4", values=["specials"]),
    model("float4e2m1", values=["specials"]),
    model("complex64", values=["specials"]),
    model("complex128", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_if_23_otherwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("constant_condition", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary"]),
    model("float32", cond=1, runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_if_23_constant_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("condition_of_higher_rank", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=[0], values=["ordinary"]),
    model("float32", cond=[[1]], values=["ordinary"]),
), ids=str)
def test_if_23_condition_of_higher_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("undeclared_shapes", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", cond=0, a=(2, 0), b=(2, 0), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(5, 69), b=(5, 69), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(2, 65), b=(2, 65), symbolic="all", values=["ordinary"]),
), ids=str)
def test_if_23_undeclared_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("arithmetic", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3,), multiple_of=0.25), then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = Mul(t, a) }", else_branch="no () => (y) { t = Mul(a, b) y = Sub(t, a) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_23_arithmetic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("constants", cond=1, then_branch="yes () => (float[3] y) { y = Constant <value = float[3] {1.1, 2, 3}> () }", else_branch="no () => (float[3] y) { y = Constant <value = float[3] {-4, 5.7, 6}> () }", outputs=["outputs_0"], runtime=["cond"], calls={"Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_23_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("initializers", cond=1, a=tensor((3, 3), multiple_of=0.25), b=[0.5, -2, 7], then_branch="yes () => (float[3, 3] y) <float[3] w = {1, 2, 3}> { y = Add(a, w) }", else_branch="no () => (float[3, 3] y) <float[3] w = {-4, 5, 6}> { t = Mul(a, w) y = Add(t, b) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, b=[0.5, -2, 6], runtime=["b"], values=["ordinary"]),
), ids=str)
def test_if_23_initializers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("initializer_as_output", cond=1, a=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => (float[3, 3] w) <float[3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}> { }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_23_initializer_as_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("several_outputs", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] p, bool[3, 3] q, $V[3, 3] r) { p = Identity(a) q = Less(a, b) r = Identity(b) }", else_branch="no () => ($V[3, 3] r, bool[3, 3] q, $V[3, 3] p) { p = Identity(a) q = Less(b, a) r = Identity(b) }", runtime=["cond"], typed={"outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_23_several_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("different_shapes", cond=1, a=(2, 3), b=(4, 1), then_branch="yes () => ($V[2, 3] first) { first = Identity(a) }", else_branch="no () => ($V[4, 1] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_23_different_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("different_ranks", cond=1, a=(2, 3), b=(4,), inner=1, then_branch="yes () => ($V[N] flat) <int64[1] all = {-1}> { either = If(inner) < then_branch = matrix () => ($V[2, 3] first) { first = Identity(a) }, else_branch = vector () => ($V[4] second) { second = Identity(b) } > flat = Reshape(either, all) }", else_branch="no () => ($V[4] other) { other = Identity(b) }", outputs=["outputs_0"], runtime=["cond", "inner"], calls={"Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
), ids=str)
def test_if_23_different_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("nested", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3, 3), multiple_of=0.25), inner=1, else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = If(inner) < then_branch = both () => ($V[3, 3] p) { p = Mul(t, a) }, else_branch = outer_only () => ($V[3, 3] q) { q = Mul(t, b) } > }", outputs=["outputs_0"], runtime=["cond", "inner"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_23_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("guarded_index", cond=0, a=(3, 3), b=(3, 3), index=[0, 1, 3], else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] rows) { rows = Gather(a, index) }", outputs=["outputs_0"], runtime=["cond", "index"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_if_23_guarded_index(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("sequences", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_if_23_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("longer_sequence", cond=0, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_if_23_longer_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("captured_sequences", cond=1, a=tensor((2, 3), sequence=[(2, 3), (1,), ()]), b=tensor((), sequence=[]), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", cond=0, values=["ordinary"]),
), ids=str)
def test_if_23_captured_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("optionals", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) { first = Optional(a) }", else_branch="no () => ($V[3] second) { second = Optional(b) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)", "b": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float64)", values=["ordinary"]),
    model("optional(float16)", values=["ordinary"]),
    model("optional(int32)", values=["ordinary"]),
    model("optional(int64)", values=["ordinary"]),
    model("optional(uint32)", values=["ordinary"]),
    model("optional(uint64)", values=["ordinary"]),
    model("optional(int8)", values=["ordinary"]),
    model("optional(uint8)", values=["ordinary"]),
    model("optional(int16)", values=["ordinary"]),
    model("optional(uint16)", values=["ordinary"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary"]),
    model("optional(complex128)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float64))", values=["ordinary"]),
    model("optional(seq(float16))", values=["ordinary"]),
    model("optional(seq(int32))", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
    model("optional(seq(uint32))", values=["ordinary"]),
    model("optional(seq(uint64))", values=["ordinary"]),
    model("optional(seq(int8))", values=["ordinary"]),
    model("optional(seq(uint8))", values=["ordinary"]),
    model("optional(seq(int16))", values=["ordinary"]),
    model("optional(seq(uint16))", values=["ordinary"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary"]),
    model("optional(seq(complex128))", values=["ordinary"]),
    model("optional(seq(string))", values=["ordinary"]),
), ids=str)
def test_if_23_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("empty_optional", cond=1, a=(3,), then_branch="yes () => ($V[3] something) { something = Optional(a) }", else_branch="no () => ($V[3] nothing) { nothing = Optional <type = $held(V)[3]> () }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_23_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("captured_optionals", cond=1, a=(3,), b=tensor((3,), empty=True), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_23_captured_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_23.scenario("through_a_loop", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) <int64 once = {1}, bool start = {1}> { first = Loop(once, start, a) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", else_branch="no () => ($V[3] second) <int64 once = {1}, bool start = {1}> { second = Loop(once, start, b) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", outputs=["outputs_0"], runtime=["cond"], calls={"Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("seq(bfloat16)", values=["ordinary"]),
    model("seq(float8e4m3fn)", values=["ordinary"]),
    model("seq(float8e4m3fnuz)", values=["ordinary"]),
    model("seq(float8e5m2)", values=["ordinary"]),
    model("seq(float8e5m2fnuz)", values=["ordinary"]),
    model("seq(int4)", values=["ordinary"]),
    model("seq(uint4)", values=["ordinary"]),
    model("seq(float4e2m1)", values=["ordinary"]),
    model("optional(bfloat16)", values=["ordinary"]),
    model("optional(float8e4m3fn)", values=["ordinary"]),
    model("optional(float8e4m3fnuz)", values=["ordinary"]),
    model("optional(float8e5m2)", values=["ordinary"]),
    model("optional(float8e5m2fnuz)", values=["ordinary"]),
    model("optional(int4)", values=["ordinary"]),
    model("optional(uint4)", values=["ordinary"]),
    model("optional(float4e2m1)", values=["ordinary"]),
    model("optional(seq(bfloat16))", values=["ordinary"]),
), ids=str)
def test_if_23_through_a_loop(backend, case):
    backend.check(case)


IF_24 = Operator(
    "If",
    24,
    family="control",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"cond": "bool", "a": "V", "b": "V", "inner": "bool", "index": "int64"},
    outputs={"outputs_0": "V", "outputs_1": "V", "outputs_2": "V"},
    reference="control.if_",
    types=["V"],
    attributes={"else_branch": "graph", "then_branch": "graph"},
    captures=["a", "b", "inner", "index"],
)


@pytest.mark.parametrize("case", IF_24.scenario(cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("float8e8m0", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials"]),
    model("uint4", values=["ordinary", "specials"]),
    model("float4e2m1", values=["ordinary", "specials"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["cond"], values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("int32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["cond", "a", "b"], values=["ordinary"]),
    model("int4", constant=["cond", "a", "b"], values=["ordinary"]),
    model("string", constant=["cond", "a", "b"], values=["ordinary"]),
), ids=str)
def test_if_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("otherwise", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["specials"]),
    model("float64", values=["specials"]),
    model("float16", values=["specials"]),
    model("bfloat16", values=["specials"]),
    model("int32", values=["specials"]),
    model("int64", values=["specials"]),
    model("uint32", values=["specials"]),
    model("uint64", values=["specials"]),
    model("int8", values=["specials"]),
    model("uint8", values=["specials"]),
    model("int16", values=["specials"]),
    model("uint16", values=["specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["specials"]),
    model("float8e4m3fnuz", values=["specials"]),
    model("float8e5m2", values=["specials"]),
    model("float8e5m2fnuz", values=["specials"]),
    model("float8e8m0", values=["specials"]),
    model("int4", values=["specials"]),
    model("uint4", values=["specials"]),
    model("float4e2m1", values=["specials"]),
    model("complex64", values=["specials"]),
    model("complex128", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_if_24_otherwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("constant_condition", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary"]),
    model("float32", cond=1, runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_if_24_constant_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("condition_of_higher_rank", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=[0], values=["ordinary"]),
    model("float32", cond=[[1]], values=["ordinary"]),
), ids=str)
def test_if_24_condition_of_higher_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("undeclared_shapes", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", cond=0, a=(2, 0), b=(2, 0), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(5, 69), b=(5, 69), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(2, 65), b=(2, 65), symbolic="all", values=["ordinary"]),
), ids=str)
def test_if_24_undeclared_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("arithmetic", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3,), multiple_of=0.25), then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = Mul(t, a) }", else_branch="no () => (y) { t = Mul(a, b) y = Sub(t, a) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_24_arithmetic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("constants", cond=1, then_branch="yes () => (float[3] y) { y = Constant <value = float[3] {1.1, 2, 3}> () }", else_branch="no () => (float[3] y) { y = Constant <value = float[3] {-4, 5.7, 6}> () }", outputs=["outputs_0"], runtime=["cond"], calls={"Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_24_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("initializers", cond=1, a=tensor((3, 3), multiple_of=0.25), b=[0.5, -2, 7], then_branch="yes () => (float[3, 3] y) <float[3] w = {1, 2, 3}> { y = Add(a, w) }", else_branch="no () => (float[3, 3] y) <float[3] w = {-4, 5, 6}> { t = Mul(a, w) y = Add(t, b) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, b=[0.5, -2, 6], runtime=["b"], values=["ordinary"]),
), ids=str)
def test_if_24_initializers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("initializer_as_output", cond=1, a=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => (float[3, 3] w) <float[3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}> { }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_24_initializer_as_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("several_outputs", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] p, bool[3, 3] q, $V[3, 3] r) { p = Identity(a) q = Less(a, b) r = Identity(b) }", else_branch="no () => ($V[3, 3] r, bool[3, 3] q, $V[3, 3] p) { p = Identity(a) q = Less(b, a) r = Identity(b) }", runtime=["cond"], typed={"outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_24_several_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("different_shapes", cond=1, a=(2, 3), b=(4, 1), then_branch="yes () => ($V[2, 3] first) { first = Identity(a) }", else_branch="no () => ($V[4, 1] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_24_different_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("different_ranks", cond=1, a=(2, 3), b=(4,), inner=1, then_branch="yes () => ($V[N] flat) <int64[1] all = {-1}> { either = If(inner) < then_branch = matrix () => ($V[2, 3] first) { first = Identity(a) }, else_branch = vector () => ($V[4] second) { second = Identity(b) } > flat = Reshape(either, all) }", else_branch="no () => ($V[4] other) { other = Identity(b) }", outputs=["outputs_0"], runtime=["cond", "inner"], calls={"Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
), ids=str)
def test_if_24_different_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("nested", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3, 3), multiple_of=0.25), inner=1, else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = If(inner) < then_branch = both () => ($V[3, 3] p) { p = Mul(t, a) }, else_branch = outer_only () => ($V[3, 3] q) { q = Mul(t, b) } > }", outputs=["outputs_0"], runtime=["cond", "inner"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_24_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("guarded_index", cond=0, a=(3, 3), b=(3, 3), index=[0, 1, 3], else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] rows) { rows = Gather(a, index) }", outputs=["outputs_0"], runtime=["cond", "index"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_if_24_guarded_index(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("sequences", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_if_24_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("longer_sequence", cond=0, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_if_24_longer_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("captured_sequences", cond=1, a=tensor((2, 3), sequence=[(2, 3), (1,), ()]), b=tensor((), sequence=[]), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", cond=0, values=["ordinary"]),
), ids=str)
def test_if_24_captured_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("optionals", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) { first = Optional(a) }", else_branch="no () => ($V[3] second) { second = Optional(b) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)", "b": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float64)", values=["ordinary"]),
    model("optional(float16)", values=["ordinary"]),
    model("optional(int32)", values=["ordinary"]),
    model("optional(int64)", values=["ordinary"]),
    model("optional(uint32)", values=["ordinary"]),
    model("optional(uint64)", values=["ordinary"]),
    model("optional(int8)", values=["ordinary"]),
    model("optional(uint8)", values=["ordinary"]),
    model("optional(int16)", values=["ordinary"]),
    model("optional(uint16)", values=["ordinary"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary"]),
    model("optional(complex128)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float64))", values=["ordinary"]),
    model("optional(seq(float16))", values=["ordinary"]),
    model("optional(seq(int32))", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
    model("optional(seq(uint32))", values=["ordinary"]),
    model("optional(seq(uint64))", values=["ordinary"]),
    model("optional(seq(int8))", values=["ordinary"]),
    model("optional(seq(uint8))", values=["ordinary"]),
    model("optional(seq(int16))", values=["ordinary"]),
    model("optional(seq(uint16))", values=["ordinary"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary"]),
    model("optional(seq(complex128))", values=["ordinary"]),
    model("optional(seq(string))", values=["ordinary"]),
), ids=str)
def test_if_24_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("empty_optional", cond=1, a=(3,), then_branch="yes () => ($V[3] something) { something = Optional(a) }", else_branch="no () => ($V[3] nothing) { nothing = Optional <type = $held(V)[3]> () }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_24_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("captured_optionals", cond=1, a=(3,), b=tensor((3,), empty=True), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_24_captured_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_24.scenario("through_a_loop", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) <int64 once = {1}, bool start = {1}> { first = Loop(once, start, a) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", else_branch="no () => ($V[3] second) <int64 once = {1}, bool start = {1}> { second = Loop(once, start, b) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", outputs=["outputs_0"], runtime=["cond"], calls={"Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("seq(bfloat16)", values=["ordinary"]),
    model("seq(float8e4m3fn)", values=["ordinary"]),
    model("seq(float8e4m3fnuz)", values=["ordinary"]),
    model("seq(float8e5m2)", values=["ordinary"]),
    model("seq(float8e5m2fnuz)", values=["ordinary"]),
    model("seq(float8e8m0)", values=["ordinary"]),
    model("seq(int4)", values=["ordinary"]),
    model("seq(uint4)", values=["ordinary"]),
    model("seq(float4e2m1)", values=["ordinary"]),
    model("optional(bfloat16)", values=["ordinary"]),
    model("optional(float8e4m3fn)", values=["ordinary"]),
    model("optional(float8e4m3fnuz)", values=["ordinary"]),
    model("optional(float8e5m2)", values=["ordinary"]),
    model("optional(float8e5m2fnuz)", values=["ordinary"]),
    model("optional(float8e8m0)", values=["ordinary"]),
    model("optional(int4)", values=["ordinary"]),
    model("optional(uint4)", values=["ordinary"]),
    model("optional(float4e2m1)", values=["ordinary"]),
    model("optional(seq(bfloat16))", values=["ordinary"]),
), ids=str)
def test_if_24_through_a_loop(backend, case):
    backend.check(case)


IF_25 = Operator(
    "If",
    25,
    family="control",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"cond": "bool", "a": "V", "b": "V", "inner": "bool", "index": "int64"},
    outputs={"outputs_0": "V", "outputs_1": "V", "outputs_2": "V"},
    reference="control.if_",
    types=["V"],
    attributes={"else_branch": "graph", "then_branch": "graph"},
    captures=["a", "b", "inner", "index"],
)


@pytest.mark.parametrize("case", IF_25.scenario(cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary", "specials"], smoke=True),
    model("float64", values=["ordinary", "specials"]),
    model("float16", values=["ordinary", "specials"]),
    model("bfloat16", values=["ordinary", "specials"]),
    model("int32", values=["ordinary", "specials"]),
    model("int64", values=["ordinary", "specials"]),
    model("uint32", values=["ordinary", "specials"]),
    model("uint64", values=["ordinary", "specials"]),
    model("int8", values=["ordinary", "specials"]),
    model("uint8", values=["ordinary", "specials"]),
    model("int16", values=["ordinary", "specials"]),
    model("uint16", values=["ordinary", "specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["ordinary", "specials"]),
    model("float8e4m3fnuz", values=["ordinary", "specials"]),
    model("float8e5m2", values=["ordinary", "specials"]),
    model("float8e5m2fnuz", values=["ordinary", "specials"]),
    model("float8e8m0", values=["ordinary", "specials"]),
    model("int4", values=["ordinary", "specials"]),
    model("uint4", values=["ordinary", "specials"]),
    model("float4e2m1", values=["ordinary", "specials"]),
    model("int2", values=["ordinary", "specials", "every_value"]),
    model("uint2", values=["ordinary", "specials", "every_value"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", constant=["cond"], values=["ordinary", "specials"]),
    model("float32", constant=["a"], values=["ordinary", "specials"]),
    model("float32", constant=["b"], values=["ordinary", "specials"]),
    model("float32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("int32", constant=["cond", "a", "b"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["cond", "a", "b"], values=["ordinary"]),
    model("int4", constant=["cond", "a", "b"], values=["ordinary"]),
    model("string", constant=["cond", "a", "b"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
), ids=str)
def test_if_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("otherwise", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["specials"]),
    model("float64", values=["specials"]),
    model("float16", values=["specials"]),
    model("bfloat16", values=["specials"]),
    model("int32", values=["specials"]),
    model("int64", values=["specials"]),
    model("uint32", values=["specials"]),
    model("uint64", values=["specials"]),
    model("int8", values=["specials"]),
    model("uint8", values=["specials"]),
    model("int16", values=["specials"]),
    model("uint16", values=["specials"]),
    model("bool", values=["ordinary"]),
    model("float8e4m3fn", values=["specials"]),
    model("float8e4m3fnuz", values=["specials"]),
    model("float8e5m2", values=["specials"]),
    model("float8e5m2fnuz", values=["specials"]),
    model("float8e8m0", values=["specials"]),
    model("int4", values=["specials"]),
    model("uint4", values=["specials"]),
    model("float4e2m1", values=["specials"]),
    model("int2", values=["specials", "every_value"]),
    model("uint2", values=["specials", "every_value"]),
    model("complex64", values=["specials"]),
    model("complex128", values=["specials"]),
    model("string", values=["specials"]),
), ids=str)
def test_if_25_otherwise(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("constant_condition", cond=0, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary"]),
    model("float32", cond=1, runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_if_25_constant_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("condition_of_higher_rank", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=[0], values=["ordinary"]),
    model("float32", cond=[[1]], values=["ordinary"]),
), ids=str)
def test_if_25_condition_of_higher_rank(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("undeclared_shapes", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", a=(), b=(), values=["ordinary"]),
    model("float32", cond=0, a=(2, 0), b=(2, 0), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), values=["ordinary"]),
    model("float32", cond=0, a=(3, 67), b=(3, 67), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(5, 69), b=(5, 69), symbolic="all", values=["ordinary"]),
    model("float32", cond=0, a=(2, 65), b=(2, 65), symbolic="all", values=["ordinary"]),
), ids=str)
def test_if_25_undeclared_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("arithmetic", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3,), multiple_of=0.25), then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = Mul(t, a) }", else_branch="no () => (y) { t = Mul(a, b) y = Sub(t, a) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_25_arithmetic(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("constants", cond=1, then_branch="yes () => (float[3] y) { y = Constant <value = float[3] {1.1, 2, 3}> () }", else_branch="no () => (float[3] y) { y = Constant <value = float[3] {-4, 5.7, 6}> () }", outputs=["outputs_0"], runtime=["cond"], calls={"Constant": ("creation.constant", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_25_constants(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("initializers", cond=1, a=tensor((3, 3), multiple_of=0.25), b=[0.5, -2, 7], then_branch="yes () => (float[3, 3] y) <float[3] w = {1, 2, 3}> { y = Add(a, w) }", else_branch="no () => (float[3, 3] y) <float[3] w = {-4, 5, 6}> { t = Mul(a, w) y = Add(t, b) }", outputs=["outputs_0"], runtime=["cond"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, runtime=["b"], values=["ordinary"]),
    model("float32", cond=0, b=[0.5, -2, 6], runtime=["b"], values=["ordinary"]),
), ids=str)
def test_if_25_initializers(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("initializer_as_output", cond=1, a=(3, 3), then_branch="yes () => ($V[3, 3] first) { first = Identity(a) }", else_branch="no () => (float[3, 3] w) <float[3, 3] w = {1, 2, 3, 4, 5, 6, 7, 8, 9}> { }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_25_initializer_as_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("several_outputs", cond=1, a=(3, 3), b=(3, 3), then_branch="yes () => ($V[3, 3] p, bool[3, 3] q, $V[3, 3] r) { p = Identity(a) q = Less(a, b) r = Identity(b) }", else_branch="no () => ($V[3, 3] r, bool[3, 3] q, $V[3, 3] p) { p = Identity(a) q = Less(b, a) r = Identity(b) }", runtime=["cond"], typed={"outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_25_several_outputs(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("different_shapes", cond=1, a=(2, 3), b=(4, 1), then_branch="yes () => ($V[2, 3] first) { first = Identity(a) }", else_branch="no () => ($V[4, 1] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_25_different_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("different_ranks", cond=1, a=(2, 3), b=(4,), inner=1, then_branch="yes () => ($V[N] flat) <int64[1] all = {-1}> { either = If(inner) < then_branch = matrix () => ($V[2, 3] first) { first = Identity(a) }, else_branch = vector () => ($V[4] second) { second = Identity(b) } > flat = Reshape(either, all) }", else_branch="no () => ($V[4] other) { other = Identity(b) }", outputs=["outputs_0"], runtime=["cond", "inner"], calls={"Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Reshape": ("reshaping.reshape", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
), ids=str)
def test_if_25_different_ranks(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("nested", cond=1, a=tensor((3, 3), multiple_of=0.25), b=tensor((3, 3), multiple_of=0.25), inner=1, else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] y) { t = Add(a, b) y = If(inner) < then_branch = both () => ($V[3, 3] p) { p = Mul(t, a) }, else_branch = outer_only () => ($V[3, 3] q) { q = Mul(t, b) } > }", outputs=["outputs_0"], runtime=["cond", "inner"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "If": ("control.if_", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", inner=0, values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
), ids=str)
def test_if_25_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("guarded_index", cond=0, a=(3, 3), b=(3, 3), index=[0, 1, 3], else_branch="no () => ($V[3, 3] second) { second = Identity(b) }", then_branch="yes () => ($V[3, 3] rows) { rows = Gather(a, index) }", outputs=["outputs_0"], runtime=["cond", "index"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_if_25_guarded_index(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("guarded_division", cond=0, a=(3, 3), b=tensor((3, 3), range=(0, 0)), then_branch="yes () => ($V[3, 3] y) { quotient = Div(a, b) y = Add(quotient, a) }", else_branch="no () => ($V[3, 3] same) { same = Identity(a) }", outputs=["outputs_0"], runtime=["cond"], calls={"Add": ("arithmetic.add", "arithmetic"), "Div": ("arithmetic.div", "division"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("int32", values=["ordinary"]),
), ids=str)
def test_if_25_guarded_division(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("sequences", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float64)", values=["ordinary"]),
    model("seq(float16)", values=["ordinary"]),
    model("seq(int32)", values=["ordinary"]),
    model("seq(int64)", values=["ordinary"]),
    model("seq(uint32)", values=["ordinary"]),
    model("seq(uint64)", values=["ordinary"]),
    model("seq(int8)", values=["ordinary"]),
    model("seq(uint8)", values=["ordinary"]),
    model("seq(int16)", values=["ordinary"]),
    model("seq(uint16)", values=["ordinary"]),
    model("seq(bool)", values=["ordinary"]),
    model("seq(complex64)", values=["ordinary"]),
    model("seq(complex128)", values=["ordinary"]),
    model("seq(string)", values=["ordinary"]),
), ids=str)
def test_if_25_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("longer_sequence", cond=0, a=(3,), b=(3,), then_branch="yes () => ($V[3] two) { two = SequenceConstruct(a, b) }", else_branch="no () => ($V[3] three) { three = SequenceConstruct(b, b, a) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "element(V)", "b": "element(V)"}, calls={"SequenceConstruct": ("sequence.construct", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
), ids=str)
def test_if_25_longer_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("captured_sequences", cond=1, a=tensor((2, 3), sequence=[(2, 3), (1,), ()]), b=tensor((), sequence=[]), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", cond=0, values=["ordinary"]),
), ids=str)
def test_if_25_captured_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("optionals", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) { first = Optional(a) }", else_branch="no () => ($V[3] second) { second = Optional(b) }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)", "b": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float64)", values=["ordinary"]),
    model("optional(float16)", values=["ordinary"]),
    model("optional(int32)", values=["ordinary"]),
    model("optional(int64)", values=["ordinary"]),
    model("optional(uint32)", values=["ordinary"]),
    model("optional(uint64)", values=["ordinary"]),
    model("optional(int8)", values=["ordinary"]),
    model("optional(uint8)", values=["ordinary"]),
    model("optional(int16)", values=["ordinary"]),
    model("optional(uint16)", values=["ordinary"]),
    model("optional(bool)", values=["ordinary"]),
    model("optional(complex64)", values=["ordinary"]),
    model("optional(complex128)", values=["ordinary"]),
    model("optional(string)", values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float64))", values=["ordinary"]),
    model("optional(seq(float16))", values=["ordinary"]),
    model("optional(seq(int32))", values=["ordinary"]),
    model("optional(seq(int64))", values=["ordinary"]),
    model("optional(seq(uint32))", values=["ordinary"]),
    model("optional(seq(uint64))", values=["ordinary"]),
    model("optional(seq(int8))", values=["ordinary"]),
    model("optional(seq(uint8))", values=["ordinary"]),
    model("optional(seq(int16))", values=["ordinary"]),
    model("optional(seq(uint16))", values=["ordinary"]),
    model("optional(seq(bool))", values=["ordinary"]),
    model("optional(seq(complex64))", values=["ordinary"]),
    model("optional(seq(complex128))", values=["ordinary"]),
    model("optional(seq(string))", values=["ordinary"]),
), ids=str)
def test_if_25_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("empty_optional", cond=1, a=(3,), then_branch="yes () => ($V[3] something) { something = Optional(a) }", else_branch="no () => ($V[3] nothing) { nothing = Optional <type = $held(V)[3]> () }", outputs=["outputs_0"], runtime=["cond"], typed={"a": "held(V)"}, calls={"Optional": ("optional.construct", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_25_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("captured_optionals", cond=1, a=(3,), b=tensor((3,), empty=True), then_branch="yes () => ($V[] first) { first = Identity(a) }", else_branch="no () => ($V[] second) { second = Identity(b) }", outputs=["outputs_0"], runtime=["cond"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", cond=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", cond=0, values=["ordinary"]),
), ids=str)
def test_if_25_captured_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", IF_25.scenario("through_a_loop", cond=1, a=(3,), b=(3,), then_branch="yes () => ($V[3] first) <int64 once = {1}, bool start = {1}> { first = Loop(once, start, a) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", else_branch="no () => ($V[3] second) <int64 once = {1}, bool start = {1}> { second = Loop(once, start, b) < body = keep (int64 i, bool go, $V[3] x) => (bool again, $V[3] x) { again = Less(once, i) } > }", outputs=["outputs_0"], runtime=["cond"], calls={"Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("seq(bfloat16)", values=["ordinary"]),
    model("seq(float8e4m3fn)", values=["ordinary"]),
    model("seq(float8e4m3fnuz)", values=["ordinary"]),
    model("seq(float8e5m2)", values=["ordinary"]),
    model("seq(float8e5m2fnuz)", values=["ordinary"]),
    model("seq(float8e8m0)", values=["ordinary"]),
    model("seq(int4)", values=["ordinary"]),
    model("seq(uint4)", values=["ordinary"]),
    model("seq(float4e2m1)", values=["ordinary"]),
    model("seq(int2)", values=["ordinary"]),
    model("seq(uint2)", values=["ordinary"]),
    model("optional(bfloat16)", values=["ordinary"]),
    model("optional(float8e4m3fn)", values=["ordinary"]),
    model("optional(float8e4m3fnuz)", values=["ordinary"]),
    model("optional(float8e5m2)", values=["ordinary"]),
    model("optional(float8e5m2fnuz)", values=["ordinary"]),
    model("optional(float8e8m0)", values=["ordinary"]),
    model("optional(int4)", values=["ordinary"]),
    model("optional(uint4)", values=["ordinary"]),
    model("optional(float4e2m1)", values=["ordinary"]),
    model("optional(int2)", values=["ordinary"]),
    model("optional(uint2)", values=["ordinary"]),
    model("optional(seq(bfloat16))", values=["ordinary"]),
), ids=str)
def test_if_25_through_a_loop(backend, case):
    backend.check(case)
