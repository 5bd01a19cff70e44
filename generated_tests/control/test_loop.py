"""Loop: https://onnx.ai/onnx/operators/onnx__Loop.html

Generated from specs/control/Loop.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

LOOP_1 = Operator(
    "Loop",
    1,
    family="control",
    opsets=(7, 10),
    accuracy="copy",
    inputs={"M": "int64", "cond": "bool", "v_initial_0": "V", "v_initial_1": "V", "v_initial_2": "V", "step": "V", "table": "V", "limit": "float32", "flags": "bool"},
    outputs={"v_final_and_scan_outputs_0": "V", "v_final_and_scan_outputs_1": "V", "v_final_and_scan_outputs_2": "V", "v_final_and_scan_outputs_3": "V", "v_final_and_scan_outputs_4": "V"},
    reference="control.loop",
    types=["V"],
    optional=["M", "cond"],
    attributes={"body": "graph"},
    captures=["step", "table", "limit", "flags"],
)


@pytest.mark.parametrize("case", LOOP_1.scenario(M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
    model("float32", runtime=["M", "cond"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", without=["M"], values=["ordinary", "specials"]),
    model("float32", without=["cond"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", runtime=["M"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M"], values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary", "specials"]),
    model("float32", cond=0, runtime=["cond"], values=["ordinary"]),
    model("float32", constant=["v_initial_0"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_1"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("int32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("string", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("float32", opset=8, values=["ordinary"]),
    model("float32", opset=9, values=["ordinary"]),
    model("float32", opset=10, values=["ordinary"]),
    model("float32", v_initial_0=(2,), symbolic="all", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions or data type of these scan_outputs change across loop iterations.", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
), ids=str)
def test_loop_1(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("any_length", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[N] a, $V[N] b) => (bool again, $V[N] next_a, $V[N] next_b, $V[N] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(5,), v_initial_1=(5,), symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(2,), v_initial_1=(2,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_loop_1_any_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("trip_counts", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=1, values=["ordinary"]),
    model("float32", M=4294967298, values=["ordinary"]),
    model("float32", M="max", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=4294967298, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M="max", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_1_trip_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("no_iteration", M=0, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=-1, values=["ordinary"]),
    model("float32", M=3, cond=0, values=["ordinary"]),
    model("float32", cond=0, without=["M"], values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=-1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=3, cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, without=["M"], runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_loop_1_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("empty_scan_output", M=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_1_empty_scan_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("early_exit", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond", "flags"], calls={"Gather": ("indexing.gather_1", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", flags=[0, 1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_loop_1_early_exit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("ignored_condition", M=4, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Gather": ("indexing.gather_1", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "flags"], values=["ordinary"]),
), ids=str)
def test_loop_1_ignored_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("while", cond=1, v_initial_0=tensor((), range=(-2, 2), multiple_of=0.25), step=tensor((), range=(1, 2), multiple_of=0.25), limit=7, body="climb (int64 i, bool go, $V a) => (bool again, $V next, $V seen) { next = Add(a, step) again = Less(next, limit) seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["cond", "limit"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", limit=-9, values=["ordinary"]),
), ids=str)
def test_loop_1_while(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("for", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=[2, -1, 0.5], table=tensor((5, 3), multiple_of=0.25), body="horner (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { again = Identity(go) row = Gather(table, i) scaled = Mul(a, step) next = Add(scaled, row) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Gather": ("indexing.gather_1", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond", "step"], values=["ordinary"]),
    model("float32", step=[2, -1, 0.25], runtime=["M", "cond", "step"], values=["ordinary"]),
), ids=str)
def test_loop_1_for(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("mixed_types", M=3, cond=1, v_initial_0=tensor((2, 3), multiple_of=0.25), v_initial_1=(), v_initial_2=(2, 3), body="mixed (int64 i, bool go, $V[2, 3] a, int64 n, bool[2, 3] odd) => (bool again, $V[2, 3] next_a, int64 next_n, bool[2, 3] next_odd, bool[2, 3] below, int64 seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Add(a, count) next_n = Add(n, i) below = Less(a, count) next_odd = Xor(odd, below) seen = Identity(n) }", accuracy="arithmetic", typed={"v_initial_1": "int64", "v_initial_2": "bool", "v_final_and_scan_outputs_1": "int64", "v_final_and_scan_outputs_2": "bool", "v_final_and_scan_outputs_3": "bool", "v_final_and_scan_outputs_4": "int64"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Xor": ("numpy.logical_xor", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_1_mixed_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("rotation", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), v_initial_2=(3,), body="rotate (int64 i, bool go, $V[3] a, $V[3] b, $V[3] c) => (bool again, $V[3] b, $V[3] c, $V[3] a, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2", "v_final_and_scan_outputs_3"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_1_rotation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("one_value_twice", M=3, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_1_one_value_twice(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("growing", M=3, cond=1, v_initial_0=(0, 2), v_initial_1=(1, 2), body="grow (int64 i, bool go, $V[A, 2] a, $V[B, 2] b) => (bool again, $V[C, 2] next_a, $V[D, 2] next_b) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Concat <axis = 0> (a, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_1_growing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_1.scenario("shapes", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[] a, $V[] b) => (bool again, $V[] next_a, $V[] next_b, $V[] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", v_initial_0=(), v_initial_1=(), values=["ordinary"]),
    model("float32", v_initial_0=(1,), v_initial_1=(1,), values=["ordinary"]),
    model("float32", v_initial_0=(2, 0), v_initial_1=(2, 0), values=["ordinary"]),
    model("float32", v_initial_0=(2, 3, 17), v_initial_1=(2, 3, 17), values=["ordinary"]),
), ids=str)
def test_loop_1_shapes(backend, case):
    backend.check(case)


LOOP_11 = Operator(
    "Loop",
    11,
    family="control",
    opsets=(11, 12),
    accuracy="copy",
    inputs={"M": "int64", "cond": "bool", "v_initial_0": "V", "v_initial_1": "V", "v_initial_2": "V", "step": "V", "table": "V", "limit": "float32", "flags": "bool"},
    outputs={"v_final_and_scan_outputs_0": "V", "v_final_and_scan_outputs_1": "V", "v_final_and_scan_outputs_2": "V", "v_final_and_scan_outputs_3": "V", "v_final_and_scan_outputs_4": "V"},
    reference="control.loop",
    types=["V"],
    optional=["M", "cond"],
    attributes={"body": "graph"},
    captures=["step", "table", "limit", "flags"],
)


@pytest.mark.parametrize("case", LOOP_11.scenario(M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
    model("float32", runtime=["M", "cond"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", without=["M"], values=["ordinary", "specials"]),
    model("float32", without=["cond"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", runtime=["M"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M"], values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary", "specials"]),
    model("float32", cond=0, runtime=["cond"], values=["ordinary"]),
    model("float32", constant=["v_initial_0"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_1"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("int32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("string", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("float32", opset=12, values=["ordinary"]),
    model("float32", v_initial_0=(2,), symbolic="all", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions or data type of these scan_outputs change across loop iterations.", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
), ids=str)
def test_loop_11(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("any_length", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[N] a, $V[N] b) => (bool again, $V[N] next_a, $V[N] next_b, $V[N] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(5,), v_initial_1=(5,), symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(2,), v_initial_1=(2,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_loop_11_any_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("trip_counts", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=1, values=["ordinary"]),
    model("float32", M=4294967298, values=["ordinary"]),
    model("float32", M="max", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=4294967298, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M="max", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_11_trip_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("no_iteration", M=0, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=-1, values=["ordinary"]),
    model("float32", M=3, cond=0, values=["ordinary"]),
    model("float32", cond=0, without=["M"], values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=-1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=3, cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, without=["M"], runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_loop_11_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("empty_scan_output", M=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_11_empty_scan_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("early_exit", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond", "flags"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", flags=[0, 1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_loop_11_early_exit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("ignored_condition", M=4, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "flags"], values=["ordinary"]),
), ids=str)
def test_loop_11_ignored_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("while", cond=1, v_initial_0=tensor((), range=(-2, 2), multiple_of=0.25), step=tensor((), range=(1, 2), multiple_of=0.25), limit=7, body="climb (int64 i, bool go, $V a) => (bool again, $V next, $V seen) { next = Add(a, step) again = Less(next, limit) seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["cond", "limit"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", limit=-9, values=["ordinary"]),
), ids=str)
def test_loop_11_while(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("for", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=[2, -1, 0.5], table=tensor((5, 3), multiple_of=0.25), body="horner (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { again = Identity(go) row = Gather(table, i) scaled = Mul(a, step) next = Add(scaled, row) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond", "step"], values=["ordinary"]),
    model("float32", step=[2, -1, 0.25], runtime=["M", "cond", "step"], values=["ordinary"]),
), ids=str)
def test_loop_11_for(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("iteration_number", M=4, cond=1, body="tell (int64 i, bool go) => (bool again, int64 number, bool was_going) <int64 last = {5}> { again = Less(i, last) number = Identity(i) was_going = Identity(go) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_11_iteration_number(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("sample", M=10, cond=1, v_initial_0=6, step=3, body="sample (int64 i, bool go, int32 b) => (bool again, int32 next, int32 twice) { sum = Add(step, b) next = Sub(step, b) again = Greater(sum, next) twice = Add(b, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Greater": ("numpy.greater", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("int32", values=["ordinary"]),
    model("int32", runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
    model("int32", v_initial_0=5, runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
), ids=str)
def test_loop_11_sample(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("mixed_types", M=3, cond=1, v_initial_0=tensor((2, 3), multiple_of=0.25), v_initial_1=(), v_initial_2=(2, 3), body="mixed (int64 i, bool go, $V[2, 3] a, int64 n, bool[2, 3] odd) => (bool again, $V[2, 3] next_a, int64 next_n, bool[2, 3] next_odd, bool[2, 3] below, int64 seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Add(a, count) next_n = Add(n, i) below = Less(a, count) next_odd = Xor(odd, below) seen = Identity(n) }", accuracy="arithmetic", typed={"v_initial_1": "int64", "v_initial_2": "bool", "v_final_and_scan_outputs_1": "int64", "v_final_and_scan_outputs_2": "bool", "v_final_and_scan_outputs_3": "bool", "v_final_and_scan_outputs_4": "int64"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Xor": ("numpy.logical_xor", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_11_mixed_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("rotation", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), v_initial_2=(3,), body="rotate (int64 i, bool go, $V[3] a, $V[3] b, $V[3] c) => (bool again, $V[3] b, $V[3] c, $V[3] a, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2", "v_final_and_scan_outputs_3"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_11_rotation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("one_value_twice", M=3, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_11_one_value_twice(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("growing", M=3, cond=1, v_initial_0=(0, 2), v_initial_1=(1, 2), body="grow (int64 i, bool go, $V[A, 2] a, $V[B, 2] b) => (bool again, $V[C, 2] next_a, $V[D, 2] next_b) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Concat <axis = 0> (a, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_11_growing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("shapes", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[] a, $V[] b) => (bool again, $V[] next_a, $V[] next_b, $V[] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond"], calls={"Cast": ("cast.cast_in_range", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", v_initial_0=(), v_initial_1=(), values=["ordinary"]),
    model("float32", v_initial_0=(1,), v_initial_1=(1,), values=["ordinary"]),
    model("float32", v_initial_0=(2, 0), v_initial_1=(2, 0), values=["ordinary"]),
    model("float32", v_initial_0=(2, 3, 17), v_initial_1=(2, 3, 17), values=["ordinary"]),
), ids=str)
def test_loop_11_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("nested", M=3, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="outer (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] seen) <int64 last = {5}> { again = Less(i, last) twice = Add(a, a) next = Loop(i, go, twice) < body = inner (int64 j, bool going, $V[3] b) => (bool more, $V[3] sum) { more = Less(j, last) part = Add(b, step) sum = Add(part, a) } > seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_11_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_11.scenario("branching", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="choose (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) <int64 two = {2}, int64 last = {5}> { again = Less(i, last) early = Less(i, two) next = If(early) < then_branch = yes () => ($V[3] sum) { sum = Add(a, step) }, else_branch = no () => ($V[3] twice) { twice = Add(a, a) } > }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "If": ("control.if_", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_11_branching(backend, case):
    backend.check(case)


LOOP_13 = Operator(
    "Loop",
    13,
    family="control",
    opsets=(13, 15),
    accuracy="copy",
    inputs={"M": "int64", "cond": "bool", "v_initial_0": "V", "v_initial_1": "V", "v_initial_2": "V", "step": "V", "table": "V", "limit": "float32", "flags": "bool"},
    outputs={"v_final_and_scan_outputs_0": "V", "v_final_and_scan_outputs_1": "V", "v_final_and_scan_outputs_2": "V", "v_final_and_scan_outputs_3": "V", "v_final_and_scan_outputs_4": "V"},
    reference="control.loop",
    types=["V"],
    optional=["M", "cond"],
    attributes={"body": "graph"},
    captures=["step", "table", "limit", "flags"],
)


@pytest.mark.parametrize("case", LOOP_13.scenario(M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
    model("float32", runtime=["M", "cond"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", without=["M"], values=["ordinary", "specials"]),
    model("float32", without=["cond"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", runtime=["M"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M"], values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary", "specials"]),
    model("float32", cond=0, runtime=["cond"], values=["ordinary"]),
    model("float32", constant=["v_initial_0"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_1"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("int32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("string", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("float32", opset=14, values=["ordinary"]),
    model("float32", opset=15, values=["ordinary"]),
    model("float32", v_initial_0=(2,), symbolic="all", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions or data type of these scan_outputs change across loop iterations.", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
), ids=str)
def test_loop_13(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("any_length", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[N] a, $V[N] b) => (bool again, $V[N] next_a, $V[N] next_b, $V[N] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(5,), v_initial_1=(5,), symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(2,), v_initial_1=(2,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_loop_13_any_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("trip_counts", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=1, values=["ordinary"]),
    model("float32", M=4294967298, values=["ordinary"]),
    model("float32", M="max", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=4294967298, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M="max", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_trip_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("no_iteration", M=0, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=-1, values=["ordinary"]),
    model("float32", M=3, cond=0, values=["ordinary"]),
    model("float32", cond=0, without=["M"], values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=-1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=3, cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, without=["M"], runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("empty_scan_output", M=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_empty_scan_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("early_exit", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond", "flags"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", flags=[0, 1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_loop_13_early_exit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("ignored_condition", M=4, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "flags"], values=["ordinary"]),
), ids=str)
def test_loop_13_ignored_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("while", cond=1, v_initial_0=tensor((), range=(-2, 2), multiple_of=0.25), step=tensor((), range=(1, 2), multiple_of=0.25), limit=7, body="climb (int64 i, bool go, $V a) => (bool again, $V next, $V seen) { next = Add(a, step) again = Less(next, limit) seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["cond", "limit"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", limit=-9, values=["ordinary"]),
), ids=str)
def test_loop_13_while(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("for", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=[2, -1, 0.5], table=tensor((5, 3), multiple_of=0.25), body="horner (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { again = Identity(go) row = Gather(table, i) scaled = Mul(a, step) next = Add(scaled, row) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond", "step"], values=["ordinary"]),
    model("float32", step=[2, -1, 0.25], runtime=["M", "cond", "step"], values=["ordinary"]),
), ids=str)
def test_loop_13_for(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("iteration_number", M=4, cond=1, body="tell (int64 i, bool go) => (bool again, int64 number, bool was_going) <int64 last = {5}> { again = Less(i, last) number = Identity(i) was_going = Identity(go) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_iteration_number(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("sample", M=10, cond=1, v_initial_0=6, step=3, body="sample (int64 i, bool go, int32 b) => (bool again, int32 next, int32 twice) { sum = Add(step, b) next = Sub(step, b) again = Greater(sum, next) twice = Add(b, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Greater": ("numpy.greater", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("int32", values=["ordinary"]),
    model("int32", runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
    model("int32", v_initial_0=5, runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
), ids=str)
def test_loop_13_sample(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("mixed_types", M=3, cond=1, v_initial_0=tensor((2, 3), multiple_of=0.25), v_initial_1=(), v_initial_2=(2, 3), body="mixed (int64 i, bool go, $V[2, 3] a, int64 n, bool[2, 3] odd) => (bool again, $V[2, 3] next_a, int64 next_n, bool[2, 3] next_odd, bool[2, 3] below, int64 seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Add(a, count) next_n = Add(n, i) below = Less(a, count) next_odd = Xor(odd, below) seen = Identity(n) }", accuracy="arithmetic", typed={"v_initial_1": "int64", "v_initial_2": "bool", "v_final_and_scan_outputs_1": "int64", "v_final_and_scan_outputs_2": "bool", "v_final_and_scan_outputs_3": "bool", "v_final_and_scan_outputs_4": "int64"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Xor": ("numpy.logical_xor", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_mixed_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("rotation", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), v_initial_2=(3,), body="rotate (int64 i, bool go, $V[3] a, $V[3] b, $V[3] c) => (bool again, $V[3] b, $V[3] c, $V[3] a, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2", "v_final_and_scan_outputs_3"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_rotation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("one_value_twice", M=3, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_one_value_twice(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("growing", M=3, cond=1, v_initial_0=(0, 2), v_initial_1=(1, 2), body="grow (int64 i, bool go, $V[A, 2] a, $V[B, 2] b) => (bool again, $V[C, 2] next_a, $V[D, 2] next_b) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Concat <axis = 0> (a, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Cast": ("cast.cast_13", "conversion"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_growing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("shapes", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[] a, $V[] b) => (bool again, $V[] next_a, $V[] next_b, $V[] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", v_initial_0=(), v_initial_1=(), values=["ordinary"]),
    model("float32", v_initial_0=(1,), v_initial_1=(1,), values=["ordinary"]),
    model("float32", v_initial_0=(2, 0), v_initial_1=(2, 0), values=["ordinary"]),
    model("float32", v_initial_0=(2, 3, 17), v_initial_1=(2, 3, 17), values=["ordinary"]),
), ids=str)
def test_loop_13_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("nested", M=3, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="outer (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] seen) <int64 last = {5}> { again = Less(i, last) twice = Add(a, a) next = Loop(i, go, twice) < body = inner (int64 j, bool going, $V[3] b) => (bool more, $V[3] sum) { more = Less(j, last) part = Add(b, step) sum = Add(part, a) } > seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("branching", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="choose (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) <int64 two = {2}, int64 last = {5}> { again = Less(i, last) early = Less(i, two) next = If(early) < then_branch = yes () => ($V[3] sum) { sum = Add(a, step) }, else_branch = no () => ($V[3] twice) { twice = Add(a, a) } > }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "If": ("control.if_", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_branching(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("sequences", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,)]), step=(2,), body="append (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) longer = SequenceInsert(rows, step) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"step": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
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
def test_loop_13_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("from_an_empty_sequence", M=3, cond=1, v_initial_0=tensor((), sequence=[]), table=(6, 2), body="collect (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) row = Gather(table, i) longer = SequenceInsert(rows, row) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"table": "element(V)"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", M=0, values=["ordinary"]),
), ids=str)
def test_loop_13_from_an_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_13.scenario("draining", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,), (2,), (2,)]), body="pop (int64 i, bool go, $V[2] rows) => (bool again, $V[2] fewer, $element(V)[2] row) <int64 zero = {0}> { row = SequenceAt(rows, zero) fewer = SequenceErase(rows, zero) left = SequenceLength(fewer) again = Less(zero, left) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceAt": ("sequence.at", "copy"), "SequenceErase": ("sequence.erase", "copy"), "SequenceLength": ("sequence.length", "exact")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_13_draining(backend, case):
    backend.check(case)


LOOP_16 = Operator(
    "Loop",
    16,
    family="control",
    opsets=(16, 18),
    accuracy="copy",
    inputs={"M": "int64", "cond": "bool", "v_initial_0": "V", "v_initial_1": "V", "v_initial_2": "V", "step": "V", "table": "V", "limit": "float32", "flags": "bool"},
    outputs={"v_final_and_scan_outputs_0": "V", "v_final_and_scan_outputs_1": "V", "v_final_and_scan_outputs_2": "V", "v_final_and_scan_outputs_3": "V", "v_final_and_scan_outputs_4": "V"},
    reference="control.loop",
    types=["V"],
    optional=["M", "cond"],
    attributes={"body": "graph"},
    captures=["step", "table", "limit", "flags"],
)


@pytest.mark.parametrize("case", LOOP_16.scenario(M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
    model("float32", runtime=["M", "cond"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", without=["M"], values=["ordinary", "specials"]),
    model("float32", without=["cond"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", runtime=["M"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M"], values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary", "specials"]),
    model("float32", cond=0, runtime=["cond"], values=["ordinary"]),
    model("float32", constant=["v_initial_0"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_1"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("int32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("string", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("float32", opset=17, values=["ordinary"]),
    model("float32", opset=18, values=["ordinary"]),
    model("float32", v_initial_0=(2,), symbolic="all", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions or data type of these scan_outputs change across loop iterations.", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
), ids=str)
def test_loop_16(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("any_length", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[N] a, $V[N] b) => (bool again, $V[N] next_a, $V[N] next_b, $V[N] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(5,), v_initial_1=(5,), symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(2,), v_initial_1=(2,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_loop_16_any_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("trip_counts", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=1, values=["ordinary"]),
    model("float32", M=4294967298, values=["ordinary"]),
    model("float32", M="max", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=4294967298, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M="max", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_trip_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("no_iteration", M=0, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=-1, values=["ordinary"]),
    model("float32", M=3, cond=0, values=["ordinary"]),
    model("float32", cond=0, without=["M"], values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=-1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=3, cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, without=["M"], runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("empty_scan_output", M=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_empty_scan_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("early_exit", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond", "flags"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", flags=[0, 1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_loop_16_early_exit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("ignored_condition", M=4, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "flags"], values=["ordinary"]),
), ids=str)
def test_loop_16_ignored_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("while", cond=1, v_initial_0=tensor((), range=(-2, 2), multiple_of=0.25), step=tensor((), range=(1, 2), multiple_of=0.25), limit=7, body="climb (int64 i, bool go, $V a) => (bool again, $V next, $V seen) { next = Add(a, step) again = Less(next, limit) seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["cond", "limit"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", limit=-9, values=["ordinary"]),
), ids=str)
def test_loop_16_while(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("for", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=[2, -1, 0.5], table=tensor((5, 3), multiple_of=0.25), body="horner (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { again = Identity(go) row = Gather(table, i) scaled = Mul(a, step) next = Add(scaled, row) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond", "step"], values=["ordinary"]),
    model("float32", step=[2, -1, 0.25], runtime=["M", "cond", "step"], values=["ordinary"]),
), ids=str)
def test_loop_16_for(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("iteration_number", M=4, cond=1, body="tell (int64 i, bool go) => (bool again, int64 number, bool was_going) <int64 last = {5}> { again = Less(i, last) number = Identity(i) was_going = Identity(go) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_iteration_number(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("sample", M=10, cond=1, v_initial_0=6, step=3, body="sample (int64 i, bool go, int32 b) => (bool again, int32 next, int32 twice) { sum = Add(step, b) next = Sub(step, b) again = Greater(sum, next) twice = Add(b, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Greater": ("numpy.greater", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("int32", values=["ordinary"]),
    model("int32", runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
    model("int32", v_initial_0=5, runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
), ids=str)
def test_loop_16_sample(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("mixed_types", M=3, cond=1, v_initial_0=tensor((2, 3), multiple_of=0.25), v_initial_1=(), v_initial_2=(2, 3), body="mixed (int64 i, bool go, $V[2, 3] a, int64 n, bool[2, 3] odd) => (bool again, $V[2, 3] next_a, int64 next_n, bool[2, 3] next_odd, bool[2, 3] below, int64 seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Add(a, count) next_n = Add(n, i) below = Less(a, count) next_odd = Xor(odd, below) seen = Identity(n) }", accuracy="arithmetic", typed={"v_initial_1": "int64", "v_initial_2": "bool", "v_final_and_scan_outputs_1": "int64", "v_final_and_scan_outputs_2": "bool", "v_final_and_scan_outputs_3": "bool", "v_final_and_scan_outputs_4": "int64"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Xor": ("numpy.logical_xor", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_mixed_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("rotation", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), v_initial_2=(3,), body="rotate (int64 i, bool go, $V[3] a, $V[3] b, $V[3] c) => (bool again, $V[3] b, $V[3] c, $V[3] a, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2", "v_final_and_scan_outputs_3"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_rotation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("one_value_twice", M=3, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_one_value_twice(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("growing", M=3, cond=1, v_initial_0=(0, 2), v_initial_1=(1, 2), body="grow (int64 i, bool go, $V[A, 2] a, $V[B, 2] b) => (bool again, $V[C, 2] next_a, $V[D, 2] next_b) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Concat <axis = 0> (a, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Cast": ("cast.cast_13", "conversion"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_growing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("shapes", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[] a, $V[] b) => (bool again, $V[] next_a, $V[] next_b, $V[] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond"], calls={"Cast": ("cast.cast_13", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", v_initial_0=(), v_initial_1=(), values=["ordinary"]),
    model("float32", v_initial_0=(1,), v_initial_1=(1,), values=["ordinary"]),
    model("float32", v_initial_0=(2, 0), v_initial_1=(2, 0), values=["ordinary"]),
    model("float32", v_initial_0=(2, 3, 17), v_initial_1=(2, 3, 17), values=["ordinary"]),
), ids=str)
def test_loop_16_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("nested", M=3, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="outer (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] seen) <int64 last = {5}> { again = Less(i, last) twice = Add(a, a) next = Loop(i, go, twice) < body = inner (int64 j, bool going, $V[3] b) => (bool more, $V[3] sum) { more = Less(j, last) part = Add(b, step) sum = Add(part, a) } > seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("branching", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="choose (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) <int64 two = {2}, int64 last = {5}> { again = Less(i, last) early = Less(i, two) next = If(early) < then_branch = yes () => ($V[3] sum) { sum = Add(a, step) }, else_branch = no () => ($V[3] twice) { twice = Add(a, a) } > }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "If": ("control.if_", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_branching(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("sequences", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,)]), step=(2,), body="append (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) longer = SequenceInsert(rows, step) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"step": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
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
def test_loop_16_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("from_an_empty_sequence", M=3, cond=1, v_initial_0=tensor((), sequence=[]), table=(6, 2), body="collect (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) row = Gather(table, i) longer = SequenceInsert(rows, row) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"table": "element(V)"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", M=0, values=["ordinary"]),
), ids=str)
def test_loop_16_from_an_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("draining", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,), (2,), (2,)]), body="pop (int64 i, bool go, $V[2] rows) => (bool again, $V[2] fewer, $element(V)[2] row) <int64 zero = {0}> { row = SequenceAt(rows, zero) fewer = SequenceErase(rows, zero) left = SequenceLength(fewer) again = Less(zero, left) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceAt": ("sequence.at", "copy"), "SequenceErase": ("sequence.erase", "copy"), "SequenceLength": ("sequence.length", "exact")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_draining(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("optionals", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
def test_loop_16_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("empty_optional", M=3, cond=1, v_initial_0=(3,), v_initial_1=tensor((3,), empty=True), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", M=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", M=0, values=["ordinary"]),
), ids=str)
def test_loop_16_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("filling_an_optional", M=3, cond=1, v_initial_0=tensor((3,), empty=True), table=(6, 3), body="fill (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, bool had) <int64 last = {5}> { again = Less(i, last) had = OptionalHasElement(a) row = Gather(table, i) next = Optional(row) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"table": "element(V)", "v_final_and_scan_outputs_1": "bool"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "Optional": ("optional.construct", "copy"), "OptionalHasElement": ("optional.has_element", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_16_filling_an_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_16.scenario("passed_through", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] b, $V[3] a) <int64 last = {5}> { again = Less(i, last) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Less": ("numpy.less", "exact")}).cases(
    model("seq(bfloat16)", values=["ordinary"]),
    model("optional(bfloat16)", values=["ordinary"]),
    model("optional(seq(bfloat16))", values=["ordinary"]),
), ids=str)
def test_loop_16_passed_through(backend, case):
    backend.check(case)


LOOP_19 = Operator(
    "Loop",
    19,
    family="control",
    opsets=(19, 20),
    accuracy="copy",
    inputs={"M": "int64", "cond": "bool", "v_initial_0": "V", "v_initial_1": "V", "v_initial_2": "V", "step": "V", "table": "V", "limit": "float32", "flags": "bool"},
    outputs={"v_final_and_scan_outputs_0": "V", "v_final_and_scan_outputs_1": "V", "v_final_and_scan_outputs_2": "V", "v_final_and_scan_outputs_3": "V", "v_final_and_scan_outputs_4": "V"},
    reference="control.loop",
    types=["V"],
    optional=["M", "cond"],
    attributes={"body": "graph"},
    captures=["step", "table", "limit", "flags"],
)


@pytest.mark.parametrize("case", LOOP_19.scenario(M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
    model("float32", runtime=["M", "cond"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", without=["M"], values=["ordinary", "specials"]),
    model("float32", without=["cond"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", runtime=["M"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M"], values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary", "specials"]),
    model("float32", cond=0, runtime=["cond"], values=["ordinary"]),
    model("float32", constant=["v_initial_0"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_1"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("int32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("string", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("float32", opset=20, values=["ordinary"]),
    model("float32", v_initial_0=(2,), symbolic="all", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions or data type of these scan_outputs change across loop iterations.", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
), ids=str)
def test_loop_19(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("any_length", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[N] a, $V[N] b) => (bool again, $V[N] next_a, $V[N] next_b, $V[N] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(5,), v_initial_1=(5,), symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(2,), v_initial_1=(2,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_loop_19_any_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("trip_counts", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=1, values=["ordinary"]),
    model("float32", M=4294967298, values=["ordinary"]),
    model("float32", M="max", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=4294967298, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M="max", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_trip_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("no_iteration", M=0, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=-1, values=["ordinary"]),
    model("float32", M=3, cond=0, values=["ordinary"]),
    model("float32", cond=0, without=["M"], values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=-1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=3, cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, without=["M"], runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("empty_scan_output", M=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_empty_scan_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("early_exit", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond", "flags"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", flags=[0, 1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_loop_19_early_exit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("ignored_condition", M=4, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "flags"], values=["ordinary"]),
), ids=str)
def test_loop_19_ignored_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("while", cond=1, v_initial_0=tensor((), range=(-2, 2), multiple_of=0.25), step=tensor((), range=(1, 2), multiple_of=0.25), limit=7, body="climb (int64 i, bool go, $V a) => (bool again, $V next, $V seen) { next = Add(a, step) again = Less(next, limit) seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["cond", "limit"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", limit=-9, values=["ordinary"]),
), ids=str)
def test_loop_19_while(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("for", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=[2, -1, 0.5], table=tensor((5, 3), multiple_of=0.25), body="horner (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { again = Identity(go) row = Gather(table, i) scaled = Mul(a, step) next = Add(scaled, row) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond", "step"], values=["ordinary"]),
    model("float32", step=[2, -1, 0.25], runtime=["M", "cond", "step"], values=["ordinary"]),
), ids=str)
def test_loop_19_for(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("iteration_number", M=4, cond=1, body="tell (int64 i, bool go) => (bool again, int64 number, bool was_going) <int64 last = {5}> { again = Less(i, last) number = Identity(i) was_going = Identity(go) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_iteration_number(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("sample", M=10, cond=1, v_initial_0=6, step=3, body="sample (int64 i, bool go, int32 b) => (bool again, int32 next, int32 twice) { sum = Add(step, b) next = Sub(step, b) again = Greater(sum, next) twice = Add(b, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Greater": ("numpy.greater", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("int32", values=["ordinary"]),
    model("int32", runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
    model("int32", v_initial_0=5, runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
), ids=str)
def test_loop_19_sample(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("mixed_types", M=3, cond=1, v_initial_0=tensor((2, 3), multiple_of=0.25), v_initial_1=(), v_initial_2=(2, 3), body="mixed (int64 i, bool go, $V[2, 3] a, int64 n, bool[2, 3] odd) => (bool again, $V[2, 3] next_a, int64 next_n, bool[2, 3] next_odd, bool[2, 3] below, int64 seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Add(a, count) next_n = Add(n, i) below = Less(a, count) next_odd = Xor(odd, below) seen = Identity(n) }", accuracy="arithmetic", typed={"v_initial_1": "int64", "v_initial_2": "bool", "v_final_and_scan_outputs_1": "int64", "v_final_and_scan_outputs_2": "bool", "v_final_and_scan_outputs_3": "bool", "v_final_and_scan_outputs_4": "int64"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Xor": ("numpy.logical_xor", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_mixed_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("rotation", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), v_initial_2=(3,), body="rotate (int64 i, bool go, $V[3] a, $V[3] b, $V[3] c) => (bool again, $V[3] b, $V[3] c, $V[3] a, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2", "v_final_and_scan_outputs_3"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_rotation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("one_value_twice", M=3, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_one_value_twice(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("growing", M=3, cond=1, v_initial_0=(0, 2), v_initial_1=(1, 2), body="grow (int64 i, bool go, $V[A, 2] a, $V[B, 2] b) => (bool again, $V[C, 2] next_a, $V[D, 2] next_b) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Concat <axis = 0> (a, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Cast": ("cast.cast_19", "conversion"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_growing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("shapes", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[] a, $V[] b) => (bool again, $V[] next_a, $V[] next_b, $V[] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", v_initial_0=(), v_initial_1=(), values=["ordinary"]),
    model("float32", v_initial_0=(1,), v_initial_1=(1,), values=["ordinary"]),
    model("float32", v_initial_0=(2, 0), v_initial_1=(2, 0), values=["ordinary"]),
    model("float32", v_initial_0=(2, 3, 17), v_initial_1=(2, 3, 17), values=["ordinary"]),
), ids=str)
def test_loop_19_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("nested", M=3, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="outer (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] seen) <int64 last = {5}> { again = Less(i, last) twice = Add(a, a) next = Loop(i, go, twice) < body = inner (int64 j, bool going, $V[3] b) => (bool more, $V[3] sum) { more = Less(j, last) part = Add(b, step) sum = Add(part, a) } > seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("branching", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="choose (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) <int64 two = {2}, int64 last = {5}> { again = Less(i, last) early = Less(i, two) next = If(early) < then_branch = yes () => ($V[3] sum) { sum = Add(a, step) }, else_branch = no () => ($V[3] twice) { twice = Add(a, a) } > }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "If": ("control.if_", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_branching(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("sequences", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,)]), step=(2,), body="append (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) longer = SequenceInsert(rows, step) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"step": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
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
def test_loop_19_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("from_an_empty_sequence", M=3, cond=1, v_initial_0=tensor((), sequence=[]), table=(6, 2), body="collect (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) row = Gather(table, i) longer = SequenceInsert(rows, row) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"table": "element(V)"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", M=0, values=["ordinary"]),
), ids=str)
def test_loop_19_from_an_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("draining", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,), (2,), (2,)]), body="pop (int64 i, bool go, $V[2] rows) => (bool again, $V[2] fewer, $element(V)[2] row) <int64 zero = {0}> { row = SequenceAt(rows, zero) fewer = SequenceErase(rows, zero) left = SequenceLength(fewer) again = Less(zero, left) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceAt": ("sequence.at", "copy"), "SequenceErase": ("sequence.erase", "copy"), "SequenceLength": ("sequence.length", "exact")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_draining(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("optionals", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
def test_loop_19_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("empty_optional", M=3, cond=1, v_initial_0=(3,), v_initial_1=tensor((3,), empty=True), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", M=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", M=0, values=["ordinary"]),
), ids=str)
def test_loop_19_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("filling_an_optional", M=3, cond=1, v_initial_0=tensor((3,), empty=True), table=(6, 3), body="fill (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, bool had) <int64 last = {5}> { again = Less(i, last) had = OptionalHasElement(a) row = Gather(table, i) next = Optional(row) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"table": "element(V)", "v_final_and_scan_outputs_1": "bool"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "Optional": ("optional.construct", "copy"), "OptionalHasElement": ("optional.has_element", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_19_filling_an_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_19.scenario("passed_through", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] b, $V[3] a) <int64 last = {5}> { again = Less(i, last) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Less": ("numpy.less", "exact")}).cases(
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
def test_loop_19_passed_through(backend, case):
    backend.check(case)


LOOP_21 = Operator(
    "Loop",
    21,
    family="control",
    opsets=(21, 22),
    accuracy="copy",
    inputs={"M": "int64", "cond": "bool", "v_initial_0": "V", "v_initial_1": "V", "v_initial_2": "V", "step": "V", "table": "V", "limit": "float32", "flags": "bool"},
    outputs={"v_final_and_scan_outputs_0": "V", "v_final_and_scan_outputs_1": "V", "v_final_and_scan_outputs_2": "V", "v_final_and_scan_outputs_3": "V", "v_final_and_scan_outputs_4": "V"},
    reference="control.loop",
    types=["V"],
    optional=["M", "cond"],
    attributes={"body": "graph"},
    captures=["step", "table", "limit", "flags"],
)


@pytest.mark.parametrize("case", LOOP_21.scenario(M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
    model("float32", runtime=["M", "cond"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", without=["M"], values=["ordinary", "specials"]),
    model("float32", without=["cond"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", runtime=["M"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M"], values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary", "specials"]),
    model("float32", cond=0, runtime=["cond"], values=["ordinary"]),
    model("float32", constant=["v_initial_0"], runs=2, values=["ordinary"]),
    model("float32", constant=["v_initial_0"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_1"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("int32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("int4", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("string", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("float32", opset=22, values=["ordinary"]),
    model("float16", constant=["v_initial_1"], values=["ordinary"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], spelling="constant_nodes", values=["ordinary"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], spelling="typed_fields", values=["ordinary"]),
    model("float16", constant=["v_initial_0", "v_initial_1"], spelling="typed_fields", values=["ordinary"]),
    model("int32", constant=["v_initial_0", "v_initial_1"], spelling="typed_fields", values=["ordinary"]),
    model("float32", spelling="exporter_names", values=["ordinary"]),
    model("float32", spelling="colliding_names", values=["ordinary"]),
    model("float32", spelling="annotated", values=["ordinary"]),
    model("float32", spelling="subgraph", values=["ordinary"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], spelling="listed", values=["ordinary"]),
    model("float32", spelling="same_input", values=["ordinary"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], spelling="same_initializer", values=["ordinary"]),
    model("float32", spelling="unused_input", values=["ordinary"]),
    model("float32", spelling="input_as_output", values=["ordinary"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], spelling="external_data", values=["ordinary"]),
    model("float32", spelling="overridden", values=["ordinary"]),
    model("float16", spelling="overridden", values=["ordinary"]),
    model("float32", spelling="function", values=["ordinary"]),
    model("float32", spelling="nested_functions", values=["ordinary"]),
    model("float32", M=[3, 3], runtime=["M"], values=["invalid"], broken_rule="the trip count has a single element", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
    model("float32", cond=[1, 1], runtime=["cond"], values=["invalid"], broken_rule="the condition has a single element", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
    model("float32", v_initial_0=(2,), symbolic="all", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions or data type of these scan_outputs change across loop iterations.", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
), ids=str)
def test_loop_21(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("any_length", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[N] a, $V[N] b) => (bool again, $V[N] next_a, $V[N] next_b, $V[N] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(5,), v_initial_1=(5,), symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(2,), v_initial_1=(2,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_loop_21_any_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("trip_counts", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=1, values=["ordinary"]),
    model("float32", M=4294967298, values=["ordinary"]),
    model("float32", M="max", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=4294967298, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M="max", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_trip_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("no_iteration", M=0, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=-1, values=["ordinary"]),
    model("float32", M=3, cond=0, values=["ordinary"]),
    model("float32", cond=0, without=["M"], values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=-1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=3, cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, without=["M"], runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("empty_scan_output", M=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_empty_scan_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("early_exit", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond", "flags"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", flags=[0, 1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_loop_21_early_exit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("ignored_condition", M=4, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "flags"], values=["ordinary"]),
), ids=str)
def test_loop_21_ignored_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("while", cond=1, v_initial_0=tensor((), range=(-2, 2), multiple_of=0.25), step=tensor((), range=(1, 2), multiple_of=0.25), limit=7, body="climb (int64 i, bool go, $V a) => (bool again, $V next, $V seen) { next = Add(a, step) again = Less(next, limit) seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["cond", "limit"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", limit=-9, values=["ordinary"]),
), ids=str)
def test_loop_21_while(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("for", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=[2, -1, 0.5], table=tensor((5, 3), multiple_of=0.25), body="horner (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { again = Identity(go) row = Gather(table, i) scaled = Mul(a, step) next = Add(scaled, row) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond", "step"], values=["ordinary"]),
    model("float32", step=[2, -1, 0.25], runtime=["M", "cond", "step"], values=["ordinary"]),
), ids=str)
def test_loop_21_for(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("iteration_number", M=4, cond=1, body="tell (int64 i, bool go) => (bool again, int64 number, bool was_going) <int64 last = {5}> { again = Less(i, last) number = Identity(i) was_going = Identity(go) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_iteration_number(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("sample", M=10, cond=1, v_initial_0=6, step=3, body="sample (int64 i, bool go, int32 b) => (bool again, int32 next, int32 twice) { sum = Add(step, b) next = Sub(step, b) again = Greater(sum, next) twice = Add(b, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Greater": ("numpy.greater", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("int32", values=["ordinary"]),
    model("int32", runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
    model("int32", v_initial_0=5, runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
), ids=str)
def test_loop_21_sample(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("mixed_types", M=3, cond=1, v_initial_0=tensor((2, 3), multiple_of=0.25), v_initial_1=(), v_initial_2=(2, 3), body="mixed (int64 i, bool go, $V[2, 3] a, int64 n, bool[2, 3] odd) => (bool again, $V[2, 3] next_a, int64 next_n, bool[2, 3] next_odd, bool[2, 3] below, int64 seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Add(a, count) next_n = Add(n, i) below = Less(a, count) next_odd = Xor(odd, below) seen = Identity(n) }", accuracy="arithmetic", typed={"v_initial_1": "int64", "v_initial_2": "bool", "v_final_and_scan_outputs_1": "int64", "v_final_and_scan_outputs_2": "bool", "v_final_and_scan_outputs_3": "bool", "v_final_and_scan_outputs_4": "int64"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Xor": ("numpy.logical_xor", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_mixed_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("rotation", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), v_initial_2=(3,), body="rotate (int64 i, bool go, $V[3] a, $V[3] b, $V[3] c) => (bool again, $V[3] b, $V[3] c, $V[3] a, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2", "v_final_and_scan_outputs_3"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_rotation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("one_value_twice", M=3, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_one_value_twice(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("growing", M=3, cond=1, v_initial_0=(0, 2), v_initial_1=(1, 2), body="grow (int64 i, bool go, $V[A, 2] a, $V[B, 2] b) => (bool again, $V[C, 2] next_a, $V[D, 2] next_b) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Concat <axis = 0> (a, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Cast": ("cast.cast_19", "conversion"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_growing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("shapes", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[] a, $V[] b) => (bool again, $V[] next_a, $V[] next_b, $V[] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", v_initial_0=(), v_initial_1=(), values=["ordinary"]),
    model("float32", v_initial_0=(1,), v_initial_1=(1,), values=["ordinary"]),
    model("float32", v_initial_0=(2, 0), v_initial_1=(2, 0), values=["ordinary"]),
    model("float32", v_initial_0=(2, 3, 17), v_initial_1=(2, 3, 17), values=["ordinary"]),
), ids=str)
def test_loop_21_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("nested", M=3, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="outer (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] seen) <int64 last = {5}> { again = Less(i, last) twice = Add(a, a) next = Loop(i, go, twice) < body = inner (int64 j, bool going, $V[3] b) => (bool more, $V[3] sum) { more = Less(j, last) part = Add(b, step) sum = Add(part, a) } > seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("branching", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="choose (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) <int64 two = {2}, int64 last = {5}> { again = Less(i, last) early = Less(i, two) next = If(early) < then_branch = yes () => ($V[3] sum) { sum = Add(a, step) }, else_branch = no () => ($V[3] twice) { twice = Add(a, a) } > }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "If": ("control.if_", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_branching(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("sequences", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,)]), step=(2,), body="append (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) longer = SequenceInsert(rows, step) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"step": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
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
def test_loop_21_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("from_an_empty_sequence", M=3, cond=1, v_initial_0=tensor((), sequence=[]), table=(6, 2), body="collect (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) row = Gather(table, i) longer = SequenceInsert(rows, row) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"table": "element(V)"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", M=0, values=["ordinary"]),
), ids=str)
def test_loop_21_from_an_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("draining", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,), (2,), (2,)]), body="pop (int64 i, bool go, $V[2] rows) => (bool again, $V[2] fewer, $element(V)[2] row) <int64 zero = {0}> { row = SequenceAt(rows, zero) fewer = SequenceErase(rows, zero) left = SequenceLength(fewer) again = Less(zero, left) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceAt": ("sequence.at", "copy"), "SequenceErase": ("sequence.erase", "copy"), "SequenceLength": ("sequence.length", "exact")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_draining(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("optionals", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
def test_loop_21_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("empty_optional", M=3, cond=1, v_initial_0=(3,), v_initial_1=tensor((3,), empty=True), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", M=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", M=0, values=["ordinary"]),
), ids=str)
def test_loop_21_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("filling_an_optional", M=3, cond=1, v_initial_0=tensor((3,), empty=True), table=(6, 3), body="fill (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, bool had) <int64 last = {5}> { again = Less(i, last) had = OptionalHasElement(a) row = Gather(table, i) next = Optional(row) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"table": "element(V)", "v_final_and_scan_outputs_1": "bool"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "Optional": ("optional.construct", "copy"), "OptionalHasElement": ("optional.has_element", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_21_filling_an_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("passed_through", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] b, $V[3] a) <int64 last = {5}> { again = Less(i, last) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Less": ("numpy.less", "exact")}).cases(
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
def test_loop_21_passed_through(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_21.scenario("real_sizes", M=3, cond=1, v_initial_0=(67, 1031), v_initial_1=(67, 1031), body="swap (int64 i, bool go, $V[N, L] a, $V[N, L] b) => (bool again, $V[N, L] next_a, $V[N, L] next_b, $V[N, L] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
), ids=str)
def test_loop_21_real_sizes(backend, case):
    backend.check(case)


LOOP_23 = Operator(
    "Loop",
    23,
    family="control",
    opsets=(23, 23),
    accuracy="copy",
    inputs={"M": "int64", "cond": "bool", "v_initial_0": "V", "v_initial_1": "V", "v_initial_2": "V", "step": "V", "table": "V", "limit": "float32", "flags": "bool"},
    outputs={"v_final_and_scan_outputs_0": "V", "v_final_and_scan_outputs_1": "V", "v_final_and_scan_outputs_2": "V", "v_final_and_scan_outputs_3": "V", "v_final_and_scan_outputs_4": "V"},
    reference="control.loop",
    types=["V"],
    optional=["M", "cond"],
    attributes={"body": "graph"},
    captures=["step", "table", "limit", "flags"],
)


@pytest.mark.parametrize("case", LOOP_23.scenario(M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
    model("float32", runtime=["M", "cond"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", without=["M"], values=["ordinary", "specials"]),
    model("float32", without=["cond"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", runtime=["M"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M"], values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary", "specials"]),
    model("float32", cond=0, runtime=["cond"], values=["ordinary"]),
    model("float32", constant=["v_initial_0"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_1"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("int32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("int4", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("string", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("float32", v_initial_0=(2,), symbolic="all", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions or data type of these scan_outputs change across loop iterations.", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
), ids=str)
def test_loop_23(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("any_length", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[N] a, $V[N] b) => (bool again, $V[N] next_a, $V[N] next_b, $V[N] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(5,), v_initial_1=(5,), symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(2,), v_initial_1=(2,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_loop_23_any_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("trip_counts", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=1, values=["ordinary"]),
    model("float32", M=4294967298, values=["ordinary"]),
    model("float32", M="max", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=4294967298, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M="max", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_trip_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("no_iteration", M=0, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=-1, values=["ordinary"]),
    model("float32", M=3, cond=0, values=["ordinary"]),
    model("float32", cond=0, without=["M"], values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=-1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=3, cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, without=["M"], runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("empty_scan_output", M=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_empty_scan_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("early_exit", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond", "flags"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", flags=[0, 1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_loop_23_early_exit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("ignored_condition", M=4, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "flags"], values=["ordinary"]),
), ids=str)
def test_loop_23_ignored_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("while", cond=1, v_initial_0=tensor((), range=(-2, 2), multiple_of=0.25), step=tensor((), range=(1, 2), multiple_of=0.25), limit=7, body="climb (int64 i, bool go, $V a) => (bool again, $V next, $V seen) { next = Add(a, step) again = Less(next, limit) seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["cond", "limit"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", limit=-9, values=["ordinary"]),
), ids=str)
def test_loop_23_while(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("for", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=[2, -1, 0.5], table=tensor((5, 3), multiple_of=0.25), body="horner (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { again = Identity(go) row = Gather(table, i) scaled = Mul(a, step) next = Add(scaled, row) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond", "step"], values=["ordinary"]),
    model("float32", step=[2, -1, 0.25], runtime=["M", "cond", "step"], values=["ordinary"]),
), ids=str)
def test_loop_23_for(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("iteration_number", M=4, cond=1, body="tell (int64 i, bool go) => (bool again, int64 number, bool was_going) <int64 last = {5}> { again = Less(i, last) number = Identity(i) was_going = Identity(go) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_iteration_number(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("sample", M=10, cond=1, v_initial_0=6, step=3, body="sample (int64 i, bool go, int32 b) => (bool again, int32 next, int32 twice) { sum = Add(step, b) next = Sub(step, b) again = Greater(sum, next) twice = Add(b, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Greater": ("numpy.greater", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("int32", values=["ordinary"]),
    model("int32", runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
    model("int32", v_initial_0=5, runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
), ids=str)
def test_loop_23_sample(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("mixed_types", M=3, cond=1, v_initial_0=tensor((2, 3), multiple_of=0.25), v_initial_1=(), v_initial_2=(2, 3), body="mixed (int64 i, bool go, $V[2, 3] a, int64 n, bool[2, 3] odd) => (bool again, $V[2, 3] next_a, int64 next_n, bool[2, 3] next_odd, bool[2, 3] below, int64 seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Add(a, count) next_n = Add(n, i) below = Less(a, count) next_odd = Xor(odd, below) seen = Identity(n) }", accuracy="arithmetic", typed={"v_initial_1": "int64", "v_initial_2": "bool", "v_final_and_scan_outputs_1": "int64", "v_final_and_scan_outputs_2": "bool", "v_final_and_scan_outputs_3": "bool", "v_final_and_scan_outputs_4": "int64"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Xor": ("numpy.logical_xor", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_mixed_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("rotation", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), v_initial_2=(3,), body="rotate (int64 i, bool go, $V[3] a, $V[3] b, $V[3] c) => (bool again, $V[3] b, $V[3] c, $V[3] a, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2", "v_final_and_scan_outputs_3"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_rotation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("one_value_twice", M=3, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_one_value_twice(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("growing", M=3, cond=1, v_initial_0=(0, 2), v_initial_1=(1, 2), body="grow (int64 i, bool go, $V[A, 2] a, $V[B, 2] b) => (bool again, $V[C, 2] next_a, $V[D, 2] next_b) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Concat <axis = 0> (a, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Cast": ("cast.cast_19", "conversion"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_growing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("shapes", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[] a, $V[] b) => (bool again, $V[] next_a, $V[] next_b, $V[] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond"], calls={"Cast": ("cast.cast_19", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", v_initial_0=(), v_initial_1=(), values=["ordinary"]),
    model("float32", v_initial_0=(1,), v_initial_1=(1,), values=["ordinary"]),
    model("float32", v_initial_0=(2, 0), v_initial_1=(2, 0), values=["ordinary"]),
    model("float32", v_initial_0=(2, 3, 17), v_initial_1=(2, 3, 17), values=["ordinary"]),
), ids=str)
def test_loop_23_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("nested", M=3, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="outer (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] seen) <int64 last = {5}> { again = Less(i, last) twice = Add(a, a) next = Loop(i, go, twice) < body = inner (int64 j, bool going, $V[3] b) => (bool more, $V[3] sum) { more = Less(j, last) part = Add(b, step) sum = Add(part, a) } > seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("branching", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="choose (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) <int64 two = {2}, int64 last = {5}> { again = Less(i, last) early = Less(i, two) next = If(early) < then_branch = yes () => ($V[3] sum) { sum = Add(a, step) }, else_branch = no () => ($V[3] twice) { twice = Add(a, a) } > }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "If": ("control.if_", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_branching(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("sequences", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,)]), step=(2,), body="append (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) longer = SequenceInsert(rows, step) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"step": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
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
def test_loop_23_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("from_an_empty_sequence", M=3, cond=1, v_initial_0=tensor((), sequence=[]), table=(6, 2), body="collect (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) row = Gather(table, i) longer = SequenceInsert(rows, row) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"table": "element(V)"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", M=0, values=["ordinary"]),
), ids=str)
def test_loop_23_from_an_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("draining", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,), (2,), (2,)]), body="pop (int64 i, bool go, $V[2] rows) => (bool again, $V[2] fewer, $element(V)[2] row) <int64 zero = {0}> { row = SequenceAt(rows, zero) fewer = SequenceErase(rows, zero) left = SequenceLength(fewer) again = Less(zero, left) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceAt": ("sequence.at", "copy"), "SequenceErase": ("sequence.erase", "copy"), "SequenceLength": ("sequence.length", "exact")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_draining(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("optionals", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
def test_loop_23_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("empty_optional", M=3, cond=1, v_initial_0=(3,), v_initial_1=tensor((3,), empty=True), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", M=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", M=0, values=["ordinary"]),
), ids=str)
def test_loop_23_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("filling_an_optional", M=3, cond=1, v_initial_0=tensor((3,), empty=True), table=(6, 3), body="fill (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, bool had) <int64 last = {5}> { again = Less(i, last) had = OptionalHasElement(a) row = Gather(table, i) next = Optional(row) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"table": "element(V)", "v_final_and_scan_outputs_1": "bool"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "Optional": ("optional.construct", "copy"), "OptionalHasElement": ("optional.has_element", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_23_filling_an_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_23.scenario("passed_through", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] b, $V[3] a) <int64 last = {5}> { again = Less(i, last) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Less": ("numpy.less", "exact")}).cases(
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
def test_loop_23_passed_through(backend, case):
    backend.check(case)


LOOP_24 = Operator(
    "Loop",
    24,
    family="control",
    opsets=(24, 24),
    accuracy="copy",
    inputs={"M": "int64", "cond": "bool", "v_initial_0": "V", "v_initial_1": "V", "v_initial_2": "V", "step": "V", "table": "V", "limit": "float32", "flags": "bool"},
    outputs={"v_final_and_scan_outputs_0": "V", "v_final_and_scan_outputs_1": "V", "v_final_and_scan_outputs_2": "V", "v_final_and_scan_outputs_3": "V", "v_final_and_scan_outputs_4": "V"},
    reference="control.loop",
    types=["V"],
    optional=["M", "cond"],
    attributes={"body": "graph"},
    captures=["step", "table", "limit", "flags"],
)


@pytest.mark.parametrize("case", LOOP_24.scenario(M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
    model("float32", runtime=["M", "cond"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", without=["M"], values=["ordinary", "specials"]),
    model("float32", without=["cond"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", runtime=["M"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M"], values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary", "specials"]),
    model("float32", cond=0, runtime=["cond"], values=["ordinary"]),
    model("float32", constant=["v_initial_0"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_1"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("int32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("int4", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("string", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("float32", v_initial_0=(2,), symbolic="all", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions or data type of these scan_outputs change across loop iterations.", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
), ids=str)
def test_loop_24(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("any_length", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[N] a, $V[N] b) => (bool again, $V[N] next_a, $V[N] next_b, $V[N] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(5,), v_initial_1=(5,), symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(2,), v_initial_1=(2,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_loop_24_any_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("trip_counts", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=1, values=["ordinary"]),
    model("float32", M=4294967298, values=["ordinary"]),
    model("float32", M="max", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=4294967298, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M="max", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_trip_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("no_iteration", M=0, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=-1, values=["ordinary"]),
    model("float32", M=3, cond=0, values=["ordinary"]),
    model("float32", cond=0, without=["M"], values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=-1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=3, cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, without=["M"], runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("empty_scan_output", M=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_empty_scan_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("early_exit", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond", "flags"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", flags=[0, 1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_loop_24_early_exit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("ignored_condition", M=4, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "flags"], values=["ordinary"]),
), ids=str)
def test_loop_24_ignored_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("while", cond=1, v_initial_0=tensor((), range=(-2, 2), multiple_of=0.25), step=tensor((), range=(1, 2), multiple_of=0.25), limit=7, body="climb (int64 i, bool go, $V a) => (bool again, $V next, $V seen) { next = Add(a, step) again = Less(next, limit) seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["cond", "limit"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", limit=-9, values=["ordinary"]),
), ids=str)
def test_loop_24_while(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("for", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=[2, -1, 0.5], table=tensor((5, 3), multiple_of=0.25), body="horner (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { again = Identity(go) row = Gather(table, i) scaled = Mul(a, step) next = Add(scaled, row) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond", "step"], values=["ordinary"]),
    model("float32", step=[2, -1, 0.25], runtime=["M", "cond", "step"], values=["ordinary"]),
), ids=str)
def test_loop_24_for(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("iteration_number", M=4, cond=1, body="tell (int64 i, bool go) => (bool again, int64 number, bool was_going) <int64 last = {5}> { again = Less(i, last) number = Identity(i) was_going = Identity(go) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_iteration_number(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("sample", M=10, cond=1, v_initial_0=6, step=3, body="sample (int64 i, bool go, int32 b) => (bool again, int32 next, int32 twice) { sum = Add(step, b) next = Sub(step, b) again = Greater(sum, next) twice = Add(b, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Greater": ("numpy.greater", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("int32", values=["ordinary"]),
    model("int32", runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
    model("int32", v_initial_0=5, runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
), ids=str)
def test_loop_24_sample(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("mixed_types", M=3, cond=1, v_initial_0=tensor((2, 3), multiple_of=0.25), v_initial_1=(), v_initial_2=(2, 3), body="mixed (int64 i, bool go, $V[2, 3] a, int64 n, bool[2, 3] odd) => (bool again, $V[2, 3] next_a, int64 next_n, bool[2, 3] next_odd, bool[2, 3] below, int64 seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Add(a, count) next_n = Add(n, i) below = Less(a, count) next_odd = Xor(odd, below) seen = Identity(n) }", accuracy="arithmetic", typed={"v_initial_1": "int64", "v_initial_2": "bool", "v_final_and_scan_outputs_1": "int64", "v_final_and_scan_outputs_2": "bool", "v_final_and_scan_outputs_3": "bool", "v_final_and_scan_outputs_4": "int64"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Xor": ("numpy.logical_xor", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_mixed_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("rotation", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), v_initial_2=(3,), body="rotate (int64 i, bool go, $V[3] a, $V[3] b, $V[3] c) => (bool again, $V[3] b, $V[3] c, $V[3] a, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2", "v_final_and_scan_outputs_3"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_rotation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("one_value_twice", M=3, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_one_value_twice(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("growing", M=3, cond=1, v_initial_0=(0, 2), v_initial_1=(1, 2), body="grow (int64 i, bool go, $V[A, 2] a, $V[B, 2] b) => (bool again, $V[C, 2] next_a, $V[D, 2] next_b) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Concat <axis = 0> (a, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Cast": ("cast.cast_24", "conversion"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_growing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("shapes", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[] a, $V[] b) => (bool again, $V[] next_a, $V[] next_b, $V[] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", v_initial_0=(), v_initial_1=(), values=["ordinary"]),
    model("float32", v_initial_0=(1,), v_initial_1=(1,), values=["ordinary"]),
    model("float32", v_initial_0=(2, 0), v_initial_1=(2, 0), values=["ordinary"]),
    model("float32", v_initial_0=(2, 3, 17), v_initial_1=(2, 3, 17), values=["ordinary"]),
), ids=str)
def test_loop_24_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("nested", M=3, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="outer (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] seen) <int64 last = {5}> { again = Less(i, last) twice = Add(a, a) next = Loop(i, go, twice) < body = inner (int64 j, bool going, $V[3] b) => (bool more, $V[3] sum) { more = Less(j, last) part = Add(b, step) sum = Add(part, a) } > seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("branching", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="choose (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) <int64 two = {2}, int64 last = {5}> { again = Less(i, last) early = Less(i, two) next = If(early) < then_branch = yes () => ($V[3] sum) { sum = Add(a, step) }, else_branch = no () => ($V[3] twice) { twice = Add(a, a) } > }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "If": ("control.if_", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_branching(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("sequences", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,)]), step=(2,), body="append (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) longer = SequenceInsert(rows, step) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"step": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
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
def test_loop_24_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("from_an_empty_sequence", M=3, cond=1, v_initial_0=tensor((), sequence=[]), table=(6, 2), body="collect (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) row = Gather(table, i) longer = SequenceInsert(rows, row) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"table": "element(V)"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", M=0, values=["ordinary"]),
), ids=str)
def test_loop_24_from_an_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("draining", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,), (2,), (2,)]), body="pop (int64 i, bool go, $V[2] rows) => (bool again, $V[2] fewer, $element(V)[2] row) <int64 zero = {0}> { row = SequenceAt(rows, zero) fewer = SequenceErase(rows, zero) left = SequenceLength(fewer) again = Less(zero, left) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceAt": ("sequence.at", "copy"), "SequenceErase": ("sequence.erase", "copy"), "SequenceLength": ("sequence.length", "exact")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_draining(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("optionals", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
def test_loop_24_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("empty_optional", M=3, cond=1, v_initial_0=(3,), v_initial_1=tensor((3,), empty=True), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", M=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", M=0, values=["ordinary"]),
), ids=str)
def test_loop_24_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("filling_an_optional", M=3, cond=1, v_initial_0=tensor((3,), empty=True), table=(6, 3), body="fill (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, bool had) <int64 last = {5}> { again = Less(i, last) had = OptionalHasElement(a) row = Gather(table, i) next = Optional(row) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"table": "element(V)", "v_final_and_scan_outputs_1": "bool"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "Optional": ("optional.construct", "copy"), "OptionalHasElement": ("optional.has_element", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_24_filling_an_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_24.scenario("passed_through", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] b, $V[3] a) <int64 last = {5}> { again = Less(i, last) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Less": ("numpy.less", "exact")}).cases(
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
def test_loop_24_passed_through(backend, case):
    backend.check(case)


LOOP_25 = Operator(
    "Loop",
    25,
    family="control",
    opsets=(25, 29),
    accuracy="copy",
    inputs={"M": "int64", "cond": "bool", "v_initial_0": "V", "v_initial_1": "V", "v_initial_2": "V", "step": "V", "table": "V", "limit": "float32", "flags": "bool"},
    outputs={"v_final_and_scan_outputs_0": "V", "v_final_and_scan_outputs_1": "V", "v_final_and_scan_outputs_2": "V", "v_final_and_scan_outputs_3": "V", "v_final_and_scan_outputs_4": "V"},
    reference="control.loop",
    types=["V"],
    optional=["M", "cond"],
    attributes={"body": "graph"},
    captures=["step", "table", "limit", "flags"],
)


@pytest.mark.parametrize("case", LOOP_25.scenario(M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
    model("int2", values=["ordinary", "specials"]),
    model("uint2", values=["ordinary", "specials"]),
    model("complex64", values=["ordinary", "specials"]),
    model("complex128", values=["ordinary", "specials"]),
    model("string", values=["ordinary", "specials"]),
    model("float32", runtime=["M", "cond"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", without=["M"], values=["ordinary", "specials"]),
    model("float32", without=["cond"], values=["ordinary", "specials"]),
    model("float32", symbolic="all", values=["ordinary", "specials"]),
    model("float32", symbolic="batch", values=["ordinary", "specials"]),
    model("float32", runtime=["M"], values=["ordinary", "specials"]),
    model("float32", M=2, runtime=["M"], values=["ordinary"]),
    model("float32", runtime=["cond"], values=["ordinary", "specials"]),
    model("float32", cond=0, runtime=["cond"], values=["ordinary"]),
    model("float32", constant=["v_initial_0"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_1"], values=["ordinary", "specials"]),
    model("float32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("int32", constant=["v_initial_0", "v_initial_1"], values=["ordinary", "specials"]),
    model("float8e4m3fn", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("int4", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("string", constant=["v_initial_0", "v_initial_1"], values=["ordinary"]),
    model("float32", opset=26, values=["ordinary"]),
    model("float32", opset=27, values=["ordinary"]),
    model("float32", opset=28, values=["ordinary"]),
    model("float32", opset=29, values=["ordinary"]),
    model("float32", v_initial_0=(2,), symbolic="all", values=["invalid"], broken_rule="a scan output has the same shape in each iteration", error_clause="It is an error if the dimensions or data type of these scan_outputs change across loop iterations.", output_ranks={"v_final_and_scan_outputs_0": 1, "v_final_and_scan_outputs_1": 1, "v_final_and_scan_outputs_2": 2}),
), ids=str)
def test_loop_25(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("any_length", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[N] a, $V[N] b) => (bool again, $V[N] next_a, $V[N] next_b, $V[N] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(5,), v_initial_1=(5,), symbolic="all", values=["ordinary"]),
    model("float32", v_initial_0=(2,), v_initial_1=(2,), symbolic="all", values=["ordinary"]),
), ids=str)
def test_loop_25_any_length(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("trip_counts", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=1, values=["ordinary"]),
    model("float32", M=4294967298, values=["ordinary"]),
    model("float32", M="max", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=4294967298, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M="max", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_trip_counts(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("no_iteration", M=0, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", M=-1, values=["ordinary"]),
    model("float32", M=3, cond=0, values=["ordinary"]),
    model("float32", cond=0, without=["M"], values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=-1, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", M=3, cond=0, runtime=["M", "cond"], values=["ordinary"]),
    model("float32", cond=0, without=["M"], runtime=["cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_no_iteration(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("empty_scan_output", M=0, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_empty_scan_output(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("empty_scan_output_of_unknown_shape", M=0, cond=1, v_initial_0=(3,), body="keep (int64 i, bool go, $V[N] a) => (bool again, $V[N] next, $V[N] seen) { again = Identity(go) next = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", advisory=["ordinary"]),
    model("float32", runtime=["M", "cond"], advisory=["ordinary"]),
), ids=str)
def test_loop_25_empty_scan_output_of_unknown_shape(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("early_exit", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond", "flags"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", cond=0, values=["ordinary"]),
    model("float32", flags=[0, 1, 1, 1, 0], values=["ordinary"]),
), ids=str)
def test_loop_25_early_exit(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("ignored_condition", M=4, v_initial_0=(3,), v_initial_1=(3,), flags=[1, 0, 1, 1, 0], body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b, $V[3] seen) { again = Gather(flags, i) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], calls={"Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "flags"], values=["ordinary"]),
), ids=str)
def test_loop_25_ignored_condition(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("while", cond=1, v_initial_0=tensor((), range=(-2, 2), multiple_of=0.25), step=tensor((), range=(1, 2), multiple_of=0.25), limit=7, body="climb (int64 i, bool go, $V a) => (bool again, $V next, $V seen) { next = Add(a, step) again = Less(next, limit) seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["cond", "limit"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", limit=-9, values=["ordinary"]),
), ids=str)
def test_loop_25_while(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("for", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=[2, -1, 0.5], table=tensor((5, 3), multiple_of=0.25), body="horner (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) { again = Identity(go) row = Gather(table, i) scaled = Mul(a, step) next = Add(scaled, row) }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Gather": ("indexing.gather", "copy"), "Identity": ("reshaping.identity", "copy"), "Mul": ("arithmetic.mul", "arithmetic")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond", "step"], values=["ordinary"]),
    model("float32", step=[2, -1, 0.25], runtime=["M", "cond", "step"], values=["ordinary"]),
), ids=str)
def test_loop_25_for(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("iteration_number", M=4, cond=1, body="tell (int64 i, bool go) => (bool again, int64 number, bool was_going) <int64 last = {5}> { again = Less(i, last) number = Identity(i) was_going = Identity(go) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "bool"}, calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_iteration_number(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("long", M=300, cond=1, v_initial_0=(3,), body="sum (int64 i, bool go, int64[3] a) => (bool again, int64[3] next, int64 number) <int64 last = {310}> { again = Less(i, last) next = Add(a, i) number = Identity(i) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("int64", values=["ordinary"]),
    model("int64", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_long(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("sample", M=10, cond=1, v_initial_0=6, step=3, body="sample (int64 i, bool go, int32 b) => (bool again, int32 next, int32 twice) { sum = Add(step, b) next = Sub(step, b) again = Greater(sum, next) twice = Add(b, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Add": ("arithmetic.add", "arithmetic"), "Greater": ("numpy.greater", "exact"), "Sub": ("arithmetic.sub", "arithmetic")}).cases(
    model("int32", values=["ordinary"]),
    model("int32", runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
    model("int32", v_initial_0=5, runtime=["M", "cond", "v_initial_0", "step"], values=["ordinary"]),
), ids=str)
def test_loop_25_sample(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("mixed_types", M=3, cond=1, v_initial_0=tensor((2, 3), multiple_of=0.25), v_initial_1=(), v_initial_2=(2, 3), body="mixed (int64 i, bool go, $V[2, 3] a, int64 n, bool[2, 3] odd) => (bool again, $V[2, 3] next_a, int64 next_n, bool[2, 3] next_odd, bool[2, 3] below, int64 seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Add(a, count) next_n = Add(n, i) below = Less(a, count) next_odd = Xor(odd, below) seen = Identity(n) }", accuracy="arithmetic", typed={"v_initial_1": "int64", "v_initial_2": "bool", "v_final_and_scan_outputs_1": "int64", "v_final_and_scan_outputs_2": "bool", "v_final_and_scan_outputs_3": "bool", "v_final_and_scan_outputs_4": "int64"}, calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Xor": ("numpy.logical_xor", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_mixed_types(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("rotation", M=4, cond=1, v_initial_0=(3,), v_initial_1=(3,), v_initial_2=(3,), body="rotate (int64 i, bool go, $V[3] a, $V[3] b, $V[3] c) => (bool again, $V[3] b, $V[3] c, $V[3] a, $V[3] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2", "v_final_and_scan_outputs_3"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_rotation(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("one_value_twice", M=3, cond=1, v_initial_0=(3,), body="double (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] next) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next = Add(a, a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_one_value_twice(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("growing", M=3, cond=1, v_initial_0=(0, 2), v_initial_1=(1, 2), body="grow (int64 i, bool go, $V[A, 2] a, $V[B, 2] b) => (bool again, $V[C, 2] next_a, $V[D, 2] next_b) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Concat <axis = 0> (a, b) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], calls={"Cast": ("cast.cast_24", "conversion"), "Concat": ("layout.concat", "copy"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_growing(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("shapes", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[] a, $V[] b) => (bool again, $V[] next_a, $V[] next_b, $V[] seen) { count = Cast <to = 1> (i) last = Constant <value = float {5}> () again = Less(count, last) next_a = Identity(b) next_b = Identity(a) seen = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1", "v_final_and_scan_outputs_2"], runtime=["M", "cond"], calls={"Cast": ("cast.cast_24", "conversion"), "Constant": ("creation.constant", "copy"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", v_initial_0=(), v_initial_1=(), values=["ordinary"]),
    model("float32", v_initial_0=(1,), v_initial_1=(1,), values=["ordinary"]),
    model("float32", v_initial_0=(2, 0), v_initial_1=(2, 0), values=["ordinary"]),
    model("float32", v_initial_0=(2, 3, 17), v_initial_1=(2, 3, 17), values=["ordinary"]),
), ids=str)
def test_loop_25_shapes(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("nested", M=3, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="outer (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, $V[3] seen) <int64 last = {5}> { again = Less(i, last) twice = Add(a, a) next = Loop(i, go, twice) < body = inner (int64 j, bool going, $V[3] b) => (bool more, $V[3] sum) { more = Less(j, last) part = Add(b, step) sum = Add(part, a) } > seen = Identity(next) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact"), "Loop": ("control.loop", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_nested(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("branching", M=4, cond=1, v_initial_0=tensor((3,), multiple_of=0.25), step=tensor((3,), multiple_of=0.25), body="choose (int64 i, bool go, $V[3] a) => (bool again, $V[3] next) <int64 two = {2}, int64 last = {5}> { again = Less(i, last) early = Less(i, two) next = If(early) < then_branch = yes () => ($V[3] sum) { sum = Add(a, step) }, else_branch = no () => ($V[3] twice) { twice = Add(a, a) } > }", outputs=["v_final_and_scan_outputs_0"], accuracy="arithmetic", calls={"Add": ("arithmetic.add", "arithmetic"), "If": ("control.if_", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_branching(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("sequences", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,)]), step=(2,), body="append (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) longer = SequenceInsert(rows, step) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"step": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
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
def test_loop_25_sequences(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("from_an_empty_sequence", M=3, cond=1, v_initial_0=tensor((), sequence=[]), table=(6, 2), body="collect (int64 i, bool go, $V[2] rows) => (bool again, $V[2] longer) <int64 last = {5}> { again = Less(i, last) row = Gather(table, i) longer = SequenceInsert(rows, row) }", outputs=["v_final_and_scan_outputs_0"], runtime=["M", "cond"], typed={"table": "element(V)"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "SequenceInsert": ("sequence.insert", "copy")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", M=0, values=["ordinary"]),
), ids=str)
def test_loop_25_from_an_empty_sequence(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("draining", M=3, cond=1, v_initial_0=tensor((2,), sequence=[(2,), (2,), (2,)]), body="pop (int64 i, bool go, $V[2] rows) => (bool again, $V[2] fewer, $element(V)[2] row) <int64 zero = {0}> { row = SequenceAt(rows, zero) fewer = SequenceErase(rows, zero) left = SequenceLength(fewer) again = Less(zero, left) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"v_final_and_scan_outputs_1": "element(V)"}, calls={"Less": ("numpy.less", "exact"), "SequenceAt": ("sequence.at", "copy"), "SequenceErase": ("sequence.erase", "copy"), "SequenceLength": ("sequence.length", "exact")}).cases(
    model("seq(float32)", values=["ordinary"]),
    model("seq(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_draining(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("optionals", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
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
def test_loop_25_optionals(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("empty_optional", M=3, cond=1, v_initial_0=(3,), v_initial_1=tensor((3,), empty=True), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] next_a, $V[3] next_b) <int64 last = {5}> { again = Less(i, last) next_a = Identity(b) next_b = Identity(a) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Identity": ("reshaping.identity", "copy"), "Less": ("numpy.less", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", M=0, values=["ordinary"]),
    model("optional(seq(float32))", values=["ordinary"]),
    model("optional(seq(float32))", M=0, values=["ordinary"]),
), ids=str)
def test_loop_25_empty_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("filling_an_optional", M=3, cond=1, v_initial_0=tensor((3,), empty=True), table=(6, 3), body="fill (int64 i, bool go, $V[3] a) => (bool again, $V[3] next, bool had) <int64 last = {5}> { again = Less(i, last) had = OptionalHasElement(a) row = Gather(table, i) next = Optional(row) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], typed={"table": "element(V)", "v_final_and_scan_outputs_1": "bool"}, calls={"Gather": ("indexing.gather", "copy"), "Less": ("numpy.less", "exact"), "Optional": ("optional.construct", "copy"), "OptionalHasElement": ("optional.has_element", "exact")}).cases(
    model("optional(float32)", values=["ordinary"]),
    model("optional(float32)", runtime=["M", "cond"], values=["ordinary"]),
), ids=str)
def test_loop_25_filling_an_optional(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", LOOP_25.scenario("passed_through", M=3, cond=1, v_initial_0=(3,), v_initial_1=(3,), body="swap (int64 i, bool go, $V[3] a, $V[3] b) => (bool again, $V[3] b, $V[3] a) <int64 last = {5}> { again = Less(i, last) }", outputs=["v_final_and_scan_outputs_0", "v_final_and_scan_outputs_1"], runtime=["M", "cond"], calls={"Less": ("numpy.less", "exact")}).cases(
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
def test_loop_25_passed_through(backend, case):
    backend.check(case)
