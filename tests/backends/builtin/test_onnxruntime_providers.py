"""onnxruntime's other providers. The default wheel has Azure's, which takes no standard operator and so always falls
back. It connects to nothing unless a model has one of its own operators."""

import numpy as np
import onnx
import pytest

from opconform.backends import registry
from opconform.backends.adapter import NotRun, Unavailable, UnknownName
from opconform.backends.builtin._ort.binding import BindingRoute
from opconform.backends.builtin._ort.native import NativeRoute
from opconform.backends.builtin._ort.precision import session_entries
from opconform.backends.builtin._ort.provider import CPU, FallsBack, Provider

registry.builtin_adapter("onnxruntime")  # which switches telemetry off
ort = pytest.importorskip("onnxruntime")
azure = pytest.mark.skipif("AzureExecutionProvider" not in ort.get_available_providers(), reason="this build lacks it")


def model(text):
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 18]> g {text}')


@pytest.mark.slow
@azure
def test_the_cpu_never_answers_for_another_provider(run):
    fallbacks = [
        "Neg-13/float32/ordinary",
        "Add-14/float32/constant=A,B/ordinary",  # which constant folding would work out
        "Shape-21/float32/ordinary",  # and this
        "Identity-16/string/ordinary",  # which would take the C API
        "Identity-16/seq(float32)/ordinary",
    ]
    flags = [f"--case={case}" for case in (*fallbacks, "Constant-21/float32/ordinary")]
    done = run("--backend=onnxruntime:provider=cpu", "--backend=onnxruntime:provider=azure", *flags)
    assert done.outcomes(lambda verdict: verdict["backend"].endswith("cpu")) == {"pass"}
    theirs = {v["id"]: (v["outcome"], v["message"]) for v in done.verdicts if v["backend"].endswith("azure")}
    declined = ("unsupported", "FallsBack: the Azure provider leaves a node of the model to the CPU")
    assert theirs == dict.fromkeys(fallbacks, declined) | {
        "Constant-21/float32/ordinary": ("not_run", "onnxruntime leaves no node of this model for a provider to run")
    }


@pytest.mark.slow
@azure
def test_a_fault_of_the_cpu_provider_excuses_no_other(run):
    """The optimiser raises on this case before any provider is asked."""
    backends = [f"--backend=onnxruntime:provider={name}" for name in (CPU, "AzureExecutionProvider")]
    done = run(*backends, "--case=pattern.relu_clip-17/int32/constant=x/ordinary")
    assert [(v["outcome"], "expectation" in v) for v in done.verdicts] == [("error", True), ("error", False)]


@azure
def test_a_subgraph_is_checked_too():
    text = """(bool c, float[2] x) => (float[2] y) {
        y = If(c) <then_branch = a () => (float[2] p) {p = Neg(x)}, else_branch = b () => (float[2] q) {q = Abs(x)}>}"""
    Provider(ort, CPU, {}).check_bodies(model(text), ort.SessionOptions())
    with pytest.raises(FallsBack, match="a node of a subgraph"):
        Provider(ort, "AzureExecutionProvider", {}).check_bodies(model(text), ort.SessionOptions())


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_provider_that_is_listed_and_does_not_load_is_unavailable(monkeypatch):
    """Without Ascend's libraries, a build for CANN lists it and hands out sessions on the CPU."""
    monkeypatch.setattr(ort, "get_available_providers", lambda: ["CANNExecutionProvider", CPU])
    with pytest.raises(Unavailable, match="the CANN provider cannot start"):
        registry.create("onnxruntime", {"provider": "cann"})


def test_a_provider_that_is_not_there_is_named():
    with pytest.raises(Unavailable, match=r"has no CANN provider, only .*CPU"):
        registry.create("onnxruntime", {"provider": "CANN", "provider.device_id": "0"})
    with pytest.raises(UnknownName, match=r"'provider', 'cudda', .*'CUDA'"):
        registry.create("onnxruntime", {"provider": "cudda"})


@azure
def test_provider_options_reach_the_session(monkeypatch):
    asked, session = [], ort.InferenceSession
    monkeypatch.setattr(ort, "InferenceSession", lambda *a, **k: asked.extend(k["providers"]) or session(*a, **k))
    adapter = registry.create("onnxruntime", {"provider": "AZURE", "provider.colour": "blue"})
    assert (adapter.variant, asked) == ("provider=Azure", [("AzureExecutionProvider", {"colour": "blue"})])


def test_without_the_c_api_only_what_arrives_whole_is_run():
    def opened(kind):
        proto = model(f"({kind} x) => ({kind} y) {{y = Identity(x)}}")
        return BindingRoute(ort).on_lists(ort.InferenceSession(proto.SerializeToString(), providers=[CPU]), proto)

    halves = [np.array([-0.0, np.inf], np.float16), np.zeros(0, np.float16)]
    (back,) = opened("seq(float16[N])")([halves])
    assert [(x.dtype, x.tobytes()) for x in back] == [(x.dtype, x.tobytes()) for x in halves]
    assert opened("optional(float[2])")([None]) == [None]
    with pytest.raises(NotRun, match="empty sequence"):
        opened("seq(float[N])")([[]])
    with pytest.raises(NotRun, match="bit for bit"):
        opened("string[2]")


def test_a_release_whose_binding_lacks_onnx_types_takes_them_through_the_c_api(monkeypatch):
    monkeypatch.setattr(ort.OrtValue, "ortvalue_from_shape_and_type", lambda shape, kind: np.dtype(kind))
    x = np.array([1.5, -0.0], onnx.helper.tensor_dtype_to_np_dtype(onnx.TensorProto.BFLOAT16))
    run = registry.create("onnxruntime", {}).compile(model("(bfloat16[2] x) => (bfloat16[2] y) {y = Identity(x)}"))
    assert [(y.dtype, y.tobytes()) for y in run([x])] == [(x.dtype, x.tobytes())]


@pytest.mark.parametrize(
    ("options", "wanted"),
    [({}, {"use_tf32": "0"}), ({"mode": "performance"}, {}), ({"provider.use_tf32": "1"}, {"use_tf32": "1"})],
)
def test_cuda_is_asked_not_to_use_tf32_unless_the_user_says_otherwise(monkeypatch, options, wanted):
    given = []
    monkeypatch.setattr(
        Provider, "__init__", lambda self, _, __, each, device: given.append(each) or vars(self).update(short="")
    )
    registry.create("onnxruntime", {"provider": "cuda", **options})
    assert given == [wanted]


@pytest.mark.slow
def test_a_fused_dequantize_and_matmul_keeps_float32_unless_asked_for_performance(run):
    backends = "--backend=onnxruntime", "--backend=onnxruntime:mode=performance"
    done = run(*backends, "--case=pattern.dequantize_matmul-21/float32,int8/ordinary")
    assert [verdict["outcome"] for verdict in done.verdicts] == ["pass", "fail"]


@pytest.mark.parametrize(("first", "is_set"), [("uint8", True), ("int8", False)])
def test_the_switch_against_saturation_is_set_for_uint8_by_int8(first, is_set):
    text = f"({first}[2,2] a) => (int32[2,2] y) <int8[2,2] b = {{1, 2, 3, 4}}> {{y = MatMulInteger(a, b)}}"
    assert ("session.x64quantprecision" in session_entries(model(text))) == is_set


@pytest.mark.parametrize(
    ("nodes", "is_set"),
    [
        ("y = QLinearMatMul(a, s, u, b, s, i, s, u)", True),
        ("c = Cast<to = 3>(a) y = QLinearMatMul(c, s, i, b, s, i, s, u)", False),
        ("c = Cast<to = 3>(a) z = Identity(i) y = QLinearMatMul(c, s, z, b, s, i, s, u)", False),
        ("c = Cast<to = 2>(b) y = Add(a, c)", False),
    ],
)
def test_the_switch_needs_a_product_of_unsigned_data(nodes, is_set):
    constants = "int8[2,2] b = {1, 2, 3, 4}, float s = {1}, uint8 u = {0}, int8 i = {0}"
    text = f"(uint8[2,2] a) => (uint8[2,2] y) <{constants}> {{{nodes}}}"
    assert ("session.x64quantprecision" in session_entries(model(text))) == is_set


def test_the_c_api_gets_the_session_entries_too():
    negation = model("(float[2] x) => (float[2] y) {y = Neg(x)}")
    with pytest.raises(Exception, match="ORT model verification"):
        NativeRoute(optimize=True).compile(negation, {"session.load_model_format": "ORT"})


@azure
def test_a_model_with_external_data_that_leaves_the_provider_no_node_is_not_run(tmp_path):
    stored = model("() => (float[2] y) {}")
    stored.graph.initializer.append(onnx.numpy_helper.from_array(np.float32([1, 2]), "y"))
    onnx.save(stored, tmp_path / "m.onnx", save_as_external_data=True, size_threshold=0)
    adapter = registry.create("onnxruntime", {"provider": "azure"})
    with pytest.raises(NotRun, match="no node"):
        adapter.compile(adapter.load_file(tmp_path / "m.onnx"))
