"""OpenVINO and LiteRT. `make edge` installs them; the table of kernels and the telemetry guard are tested without."""

import re
from importlib.util import find_spec

import ml_dtypes
import numpy as np
import onnx
import pytest
from packaging.version import Version

from opconform.backends import NotRun, registry
from opconform.backends.builtin import litert
from opconform.backends.builtin._lowering import lower
from opconform.common import paths
from opconform.harness.verdicts.known_faults import load_expectations

PATIENT = ("--workers=1", "--worker-timeout=120")
MODULES = {"openvino": "openvino", "litert": "ai_edge_litert"}


def needs(backend):
    return pytest.mark.skipif(find_spec(MODULES[backend]) is None, reason=f"{backend} is not installed")


def parsed(text):
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": 21]> g {text}')


def outputs(backend, text, *inputs, **options):
    adapter = registry.create(backend, options)
    return adapter.compile(adapter.load(parsed(text)))(list(inputs))


def by_id(done):
    return {verdict["id"]: verdict for verdict in done.verdicts}


@pytest.mark.parametrize(
    ("text", "kernel"),
    [
        ("(float[2] a) => (float[2] y) {y = Neg(a)}", "NEG"),
        ("(float[2] a) => (float[2] y) {y = Sigmoid(a)}", "LOGISTIC"),
        ("(int32[2] a) => (int32[2] y) {y = Mod(a, a)}", "FLOOR_MOD"),
        ("(float[2] a) => (float[2] y) {y = Elu(a)}", "ELU"),
        ("(float[2] a) => (float[2] y) {y = Gelu(a)}", "GELU"),
        ("(bool[2] c, float[2] a) => (float[2] y) {y = Where(c, a, a)}", "SELECT_V2"),
    ],
)
def test_litert_has_one_kernel_for_a_node(text, kernel):
    assert [step.kernel.name for step in lower(parsed(text), litert.KERNELS).steps] == [kernel]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("(float[2] a) => (float[2] y) {y = Reciprocal(a)}", "no kernel onto Reciprocal"),
        ("(int32[2] a) => (int32[2] y) {y = Mod<fmod = 1>(a, a)}", "fmod=1"),
        ("(float[2] a) => (float[2] y) {y = Elu<alpha = 2.0>(a)}", "alpha=2"),
        ('(float[2] a) => (float[2] y) {y = Gelu<approximate = "tanh">(a)}', "tanh"),
    ],
)
def test_a_node_that_no_litert_kernel_means_is_not_run(text, words):
    with pytest.raises(NotRun, match=words):
        lower(parsed(text), litert.KERNELS)


def test_each_step_knows_the_shape_of_its_result():
    model = parsed("(float[N,1] a, float[3] b) => (bool[N,3] y) {s = Neg(a) t = Add(s, b) y = Less(t, b)}")
    assert [step.shape for step in lower(model, litert.KERNELS).steps] == [(None, 1), (None, 3), (None, 3)]


@pytest.mark.slow
@pytest.mark.parametrize("backend", MODULES)
def test_the_refusals_name_cases_and_the_expectations_load(backend, cases):
    examples = {refusal.example for refusal in registry.builtin_adapter(backend).refusals}
    assert {case.id for case in cases(cases=list(examples))} == examples
    assert set(load_expectations([paths.EXPECTATIONS / backend])) == {backend}


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["openvino", "derived.py"])
def test_openvino_cannot_import_its_telemetry(run, write, tmp_path, backend):
    """The stand-ins come first on the path. Like the real package, this OpenVINO goes on without its telemetry."""
    write("derived.py", "from opconform.backends.builtin.openvino import OpenVINO\nclass Derived(OpenVINO): pass")
    write("packages/openvino_telemetry.py", f"open({str(tmp_path / 'sent')!r}, 'w').close()")
    write(
        "packages/openvino.py",
        """
        try:
            import openvino_telemetry
        except ImportError:
            pass

        def Core():
            raise RuntimeError("the stand-in was imported")
        """,
    )
    done = run("--backend", backend, "--case=Neg-13/float32/ordinary", *PATIENT, env={"PYTHONPATH": "packages"})
    assert "the stand-in was imported" in done.stderr
    assert not (tmp_path / "sent").exists()


@pytest.mark.slow
@pytest.mark.parametrize("backend", [pytest.param(name, marks=needs(name)) for name in MODULES])
def test_each_refusal_is_drawn_by_its_example(run, backend):
    refusals = registry.builtin_adapter(backend).refusals
    verdicts = by_id(run("--backend", backend, *(f"--case={each.example}" for each in refusals), *PATIENT))
    for refusal in refusals:
        assert verdicts[refusal.example]["outcome"] == "unsupported", refusal
        assert re.search(refusal.message, verdicts[refusal.example]["message"]), refusal


@pytest.mark.slow
@needs("litert")
def test_litert_declines_neg_on_float64_alone(run):
    done = run("--backend=litert", "--case=Neg-13/*/ordinary", *PATIENT)
    outcomes = {verdict["types"]["T"]: verdict["outcome"] for verdict in done.verdicts}
    right = ["float16", "bfloat16", "float32", "int8", "int16", "int32", "int64"]
    assert outcomes == dict.fromkeys(right, "pass") | {"float64": "unsupported"}
    assert "mapping of each node" in done.provenance["backends"][0]["lowering"]


@pytest.mark.slow
@needs("litert")
def test_literts_abort_on_int8_equal_costs_one_case(run):
    chosen = [f"Equal-19/{dtype}/ordinary" for dtype in ("float32", "int8", "int16", "bool")]
    done = run("--backend=litert", *(f"--case={each}" for each in chosen), *PATIENT)
    verdicts = by_id(done)
    assert [verdicts[each]["outcome"] for each in chosen] == ["pass", "crash", "pass", "pass"]
    assert (verdicts[chosen[1]]["signal"], done.status) == ("SIGABRT", 0)


@needs("litert")
@pytest.mark.parametrize(("xnnpack", "negative"), [("on", False), ("off", True)])
def test_xnnpack_loses_the_sign_of_zero(xnnpack, negative):
    (y,) = outputs("litert", "(float[1] a) => (float[1] y) {y = Neg(a)}", np.zeros(1, np.float32), xnnpack=xnnpack)
    assert np.signbit(y).tolist() == [negative]


@needs("litert")
def test_litert_takes_constants_and_symbolic_dimensions():
    text = "(int32[N] a) => (int32[N] y, int32[N] t) <int32 ten = {10}> {t = Sub(ten, a) y = Mul(t, a)}"
    assert [y.tolist() for y in outputs("litert", text, np.int32([1, 2, 3]))] == [[9, 16, 21], [9, 8, 7]]


@pytest.mark.slow
@needs("openvino")
@pytest.mark.parametrize(
    ("case", "fault"),
    [
        ("Relu-14/int32/neighbours", "int32-is-computed-as-float32"),
        ("Neg-13/float64/ordinary", "float64-is-computed-as-float32"),
        ("Identity-25/int64/specials", "wide-integers-are-computed-as-int32"),
    ],
)
def test_openvino_narrows_silently_which_is_a_wrong_answer(run, case, fault):
    done = run("--backend=openvino", f"--case={case}", *PATIENT)
    assert [(verdict["outcome"], verdict["expectation"]) for verdict in done.verdicts] == [("fail", fault)]
    assert done.status == 0


@pytest.mark.slow
@needs("openvino")
def test_int32_equal_is_wrong_before_2026_5(run):
    done = run("--backend=openvino", "--case=Equal-19/int32/neighbours", *PATIENT)
    mended = Version(done.provenance["backends"][0]["version"]) >= Version("2026.5")
    assert (done.outcomes(), done.status) == ({"pass" if mended else "fail"}, 0)


@pytest.mark.slow
@needs("openvino")
def test_a_model_that_damages_the_heap_spoils_no_later_one(run):
    done = run("--backend=openvino", "--case=If-13/string", "--case=If-13/float32", *PATIENT)
    assert done.outcomes(lambda verdict: "/float32/symbolic" in verdict["id"]) == {"pass"}
    assert "warning" not in done.output


@pytest.mark.slow
@needs("openvino")
def test_openvino_keeps_float32_unless_it_is_asked_for_speed(run):
    backends = ("--backend=openvino", "--backend=openvino:mode=performance")
    done = run(*backends, "--case=MatMul-13/float32/ordinary", *PATIENT)
    outcomes = {verdict["backend"]: verdict["outcome"] for verdict in done.verdicts}
    fastest = registry.create("openvino", {})._core.get_property("CPU", "INFERENCE_PRECISION_HINT").get_type_name()
    assert outcomes == {"openvino": "pass", "openvino:mode=performance": "pass" if fastest == "f32" else "fail"}


@pytest.mark.slow
@needs("openvino")
@pytest.mark.parametrize("device", ["TPU", "AUTO"])
def test_a_device_that_openvino_lacks_is_named(run, device):
    done = run(f"--backend=openvino:device={device}", "--case=Neg-13/float32/ordinary", *PATIENT)
    assert done.status == 2
    assert f"no device {device} here, only CPU" in done.stderr


@pytest.mark.slow
@needs("openvino")
@pytest.mark.parametrize(
    ("case", "outcome"),
    [
        ("Upsample-9/float32/ranks/X:2x3x2x2/scales=[2,3,1,2]/runtime=scales/ordinary", "unsupported"),
        ("Unique-28/float32/shapes/X:2x0/ordinary", "error"),
        ("Loop-25/float8e8m0/ordinary", "error"),
        ("Tile-13/string/constant=input/ordinary", "crash"),
    ],
)
def test_what_openvino_raises_or_dies_of_is_that_cases_outcome(run, case, outcome):
    done = run("--backend=openvino", f"--case={case}", *PATIENT)
    assert [(verdict["outcome"], verdict.get("deaths")) for verdict in done.verdicts] == [(outcome, None)]


@needs("openvino")
@pytest.mark.parametrize(
    ("name", "dtype"),
    [("bfloat16", ml_dtypes.bfloat16), ("float8e4m3fn", ml_dtypes.float8_e4m3fn), ("uint4", ml_dtypes.uint4)],
)
def test_narrow_types_reach_openvino_and_come_back(name, dtype):
    to = getattr(onnx.TensorProto, name.upper())
    text = f"({name}[3] a, float[3] b) => (float[3] x, {name}[3] y) {{x = Cast<to = 1>(a) y = Cast<to = {to}>(b)}}"
    x, y = outputs("openvino", text, np.array([1, 2, 7], dtype), np.float32([3, 0, 6]))
    assert (x.tolist(), y.dtype, y.tolist()) == ([1, 2, 7], dtype, [3, 0, 6])


@needs("openvino")
def test_inputs_keep_their_places_when_openvino_ignores_one():
    text = "(int32[1] b, int32[1] unused, int32[1] a) => (int32[1] y, int32[1] z) {y = Sub(a, b) z = Identity(b)}"
    assert [y.tolist() for y in outputs("openvino", text, *np.int32([[1], [20], [300]]))] == [[299], [1]]


@pytest.mark.parametrize(
    ("message", "is_refusal"),
    [
        ("Unexpected: CPU plug-in doesn't support NullNode operation with dynamic rank.", False),
        ("The axes tensor's shape needs to be known(static). Node: reduced", False),
        ("Unexpected: CPU plug-in doesn't support GatherND operation with dynamic rank.", True),
    ],
)
def test_what_openvino_makes_of_a_blank_input_is_no_refusal(message, is_refusal):
    refusals = registry.builtin_adapter("openvino").refusals
    assert any(refusal.matches(RuntimeError(message)) for refusal in refusals) == is_refusal
