"""The backends that do not read ONNX. `make frameworks` installs them; the lowering is tested without."""

import re
from importlib.util import find_spec
from pathlib import Path

import onnx
import pytest

from opconform.backends import NotRun, registry
from opconform.backends.builtin import mindspore, tensorflow
from opconform.backends.builtin._lowering import lower

PATIENT = ("--workers=1", "--worker-timeout=120")
NOT_LESS = "--case=pattern.not_less-17/float32/specials"


def needs(name):
    return pytest.mark.skipif(find_spec(name) is None, reason=f"{name} is not installed")


both = pytest.mark.parametrize(
    "backend", [pytest.param(name, marks=needs(name)) for name in ("tensorflow", "mindspore")]
)


def lowered(text, table=tensorflow.KERNELS):
    return lower(onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": 20]> g {text}'), table)


@pytest.mark.parametrize(
    ("text", "kernel"),
    [
        ("(float[2] a) => (float[2] y) {y = Div(a, a)}", "RealDiv"),
        ("(int8[2] a) => (int8[2] y) {y = Div(a, a)}", "TruncateDiv"),
        ("(int32[2] a) => (int32[2] y) {y = Mod(a, a)}", "FloorMod"),
        ("(int32[2] a) => (int32[2] y) {y = Mod<fmod = 1>(a, a)}", "TruncateMod"),
        ("(float[2] a) => (bool[2] y) {y = IsInf(a)}", "IsInf"),
        ("(bool[2] c, float[2] a) => (float[2] y) {y = Where(c, a, a)}", "SelectV2"),
    ],
)
def test_the_kernel_follows_the_dtype_and_the_attributes(text, kernel):
    assert [step.kernel.name for step in lowered(text).steps] == [kernel]


@pytest.mark.parametrize("table", [tensorflow.KERNELS, mindspore.KERNELS], ids=["tensorflow", "mindspore"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("(float[2] a) => (float[2] y) {t = Neg(a) y = Softmax(t)}", "no kernel onto Softmax"),
        ("(float[2] a) => (float[2] y) {y = Max(a)}", "only with two inputs"),
        ("(float[2] a) => (float[2] y) {y = Min(a, a, a)}", "only with two inputs"),
        ("(float[2] a, double[2] b) => (float[2] y) {y = Pow(a, b)}", "operands of one dtype"),
        ("(int32[2] a) => (int32[2] y) {y = Pow(a, a)}", "Pow for int32"),
        ("(float[2] a) => (bool[2] y) {y = IsInf<detect_negative = 0>(a)}", "detect_negative=0"),
        ("(float[2] a) => (float[2] y) {t = Cast<to = 17>(a) y = Cast<to = 1>(t)}", "does not carry float8"),
        ("(string[2] a) => (bool[2] y) {y = Equal(a, a)}", "does not carry string"),
        ("(seq(float[2]) a) => (seq(float[2]) y) {y = Identity(a)}", "only tensors"),
        ("() => (float y) {y = Constant<value_float = 1.0>()}", "value_float"),
    ],
)
def test_a_node_that_no_single_kernel_means_is_not_run(text, words, table):
    with pytest.raises(NotRun, match=words):
        lowered(text, table)


def test_initializers_and_constant_nodes_become_constants():
    program = lowered(
        """(float[N] a) => (float[N] y, float[N] t) <float two = {2}> {
            three = Constant<value = float {3}>()
            t = Sub(two, a)
            y = Mul(t, three)
        }"""
    )
    assert [each.shape for each in program.inputs] == [(None,)]
    outputs = program.walk(["a"], str, lambda step, operands: f"{step.kernel.name}({', '.join(operands)})")
    assert outputs == ["Mul(Sub(2.0, a), 3.0)", "Sub(2.0, a)"]


@pytest.mark.slow
@both
def test_not_less_is_wrong_on_nan_and_the_optimiser_is_blamed(run, backend):
    done = run("--backend", backend, "--backend", f"{backend}:optimize=off", NOT_LESS, *PATIENT)
    on, off = sorted(done.verdicts, key=lambda verdict: verdict["backend"])
    assert (on["outcome"], on["blame"], off["outcome"]) == ("fail", "optimizer", "pass")
    assert all(re.search(r"= nan.*expected True, got False", line) for line in on["details"])
    assert done.status == 0


@pytest.mark.slow
@needs("tensorflow")
def test_the_operators_that_grappler_left_are_recorded(run):
    done = run("--backend=tensorflow", "--backend=tensorflow:optimize=off", NOT_LESS, *PATIENT)
    assert {verdict["backend"]: verdict["optimized_ops"] for verdict in done.verdicts} == {
        "tensorflow": ["GreaterEqual"],
        "tensorflow:optimize=off": ["Less", "Not"],
    }


@pytest.mark.slow
@both
def test_an_operator_outside_the_table_is_not_run(run, backend):
    chosen = ["--case=Conv-22/float32/ordinary", "--case=Neg-13/float32/ordinary"]
    done = run("--backend", backend, *chosen, *PATIENT)
    verdicts = {verdict["ops"][0]: verdict for verdict in done.verdicts}
    assert (verdicts["Conv"]["outcome"], verdicts["Neg"]["outcome"]) == ("not_run", "pass")
    assert "no kernel onto Conv" in verdicts["Conv"]["message"]


@pytest.mark.slow
@both
def test_bfloat16_and_symbolic_dimensions_are_carried(run, backend):
    chosen = ["--case=Neg-13/bfloat16/specials", "--case=Neg-13/float32/symbolic=all"]
    done = run("--backend", f"{backend}:optimize=off", *chosen, *PATIENT)
    assert len(done.verdicts) >= 3
    assert done.outcomes() == {"pass"}


@pytest.mark.slow
@both
def test_each_refusal_is_drawn_by_its_example(run, backend):
    refusals = registry.builtin_adapter(backend).refusals
    done = run("--backend", f"{backend}:optimize=off", *(f"--case={each.example}" for each in refusals), *PATIENT)
    verdicts = {verdict["id"]: verdict for verdict in done.verdicts}
    for refusal in refusals:
        assert verdicts[refusal.example]["outcome"] == "unsupported", refusal
        assert re.search(refusal.message, verdicts[refusal.example]["message"]), refusal


@pytest.mark.slow
@needs("mindspore")
def test_mindspore_leaves_no_file_and_ignores_a_users_cache(run, tmp_path):
    temporary, cache = tmp_path / "temporary", tmp_path / "cache"
    temporary.mkdir()
    cache.mkdir()
    env = {"TMPDIR": str(temporary), "MS_COMPILER_CACHE_ENABLE": "1", "MS_COMPILER_CACHE_PATH": str(cache)}
    assert run("--backend=mindspore", NOT_LESS, *PATIENT, env=env).outcomes() == {"fail"}
    left = {file.relative_to(tmp_path) for file in tmp_path.rglob("*")}
    assert left == {Path("temporary"), Path("cache"), Path("results.jsonl")}


@pytest.mark.slow
@needs("mindspore")
def test_a_kernel_that_akg_cannot_compile_spoils_no_later_model(run):
    chosen = ["--case=Add-14/bfloat16/ordinary", "--case=Add-14/int32/ordinary"]
    assert [verdict["outcome"] for verdict in run("--backend=mindspore", *chosen, *PATIENT).verdicts] == [
        "error",
        "pass",
    ]


@pytest.mark.slow
@needs("mindspore")
def test_a_missing_linker_is_not_blamed_on_akg(run):
    done = run("--backend=mindspore", NOT_LESS, *PATIENT, env={"PATH": ""})
    assert done.status == 2
    assert "g++" in done.stderr
