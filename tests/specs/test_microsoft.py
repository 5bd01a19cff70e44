"""The specs of com.microsoft: true to onnxruntime's schemas, and made only of what a user's specs can have."""

import ast
import shutil

import numpy as np
import onnx
import pytest

from opconform import references
from opconform.cases.attributes import decoded
from opconform.cases.operators.claimable import claimable_operators, claimable_versions
from opconform.cases.types import canonical
from opconform.common import paths
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import RowSolver
from opconform.references import blocks

from support.checking import call, save
from support.user_models import normal

FOLDER = paths.SPECS / "com.microsoft"


def test_each_signature_is_onnxruntimes():
    state = pytest.importorskip("onnxruntime.capi._pybind_state")
    theirs = {f"{each.domain}.{each.name}": each for each in state.get_all_operator_schema()}
    for op in claimable_operators("com.microsoft"):
        (own,), schema = claimable_versions(op), theirs[op]
        types = {each.type_param_str: {*map(canonical, each.allowed_type_strs)} for each in schema.type_constraints}
        assert {name: {*each} for name, each in own.types.items()} == types, op
        for formals, given in ((own.inputs, schema.inputs), (own.outputs, schema.outputs)):
            kinds = [x.typeStr if x.typeStr in types else canonical(x.typeStr) for x in given]
            stated = [(x.name, kind, x.option.name == "Optional") for x, kind in zip(given, kinds, strict=True)]
            assert [(x.name, x.type, x.optional) for x in formals] == stated, op
        assert own.attributes == {name: each.type.name.lower() for name, each in schema.attributes.items()}, op
        assert {*own.required} == {name for name, each in schema.attributes.items() if each.required}, op
        for name, each in schema.attributes.items():
            default = onnx.AttributeProto.FromString(each._default_value)
            assert not default.type or own.defaults[name] == decoded(default), (op, name)


def test_the_references_import_only_public_names():
    public = {"opconform.references": references.__all__, "opconform.references.blocks": blocks.__all__}
    imports = [node for file in FOLDER.glob("*.py") for node in ast.walk(ast.parse(file.read_text()))]
    ours = [node for node in imports if isinstance(node, ast.ImportFrom) and node.module.startswith("opconform")]
    assert ours
    assert [x.name for node in ours for x in node.names if x.name not in public.get(node.module, ())] == []


@pytest.mark.slow
def test_a_copy_works_as_a_users_specs_and_takes_the_suites_place(cases, tmp_path):
    for file in (FOLDER / "RotaryEmbedding.yaml", *FOLDER.glob("*.py")):
        shutil.copy(file, tmp_path)
    own, copied = (cases(ops=["com.microsoft.RotaryEmbedding"], specs=specs) for specs in ([], [tmp_path]))
    assert sorted(case.id for case in copied) == sorted(case.id for case in own)
    assert {case.facts.family for case in copied} == {"user"}


@pytest.mark.parametrize("filler", [0.0, 1e30, np.nan, -np.inf])
def test_padding_may_hold_anything_and_no_other_row_may(cases, filler):
    (case,) = cases(cases=["com.microsoft.GroupQueryAttention-1/float32,float32/padded_prompt/ordinary"])
    solution, accuracy = RowSolver().get(case.model_def, case.values), load_profile("default").classes["transcendental"]

    def problem(first_row):
        output, keys, values = (x.copy() for x in solution.answer.assemble().values())
        output[0, first_row:] = keys[0, :, 2:] = values[0, :, 2:] = filler
        return compare(solution, [output, keys, values], accuracy).problem

    assert not problem(2)
    assert problem(1)


DECODER = """
g (float[1,3,32] x, int32[1] lengths, int32 total) => (float[1,3,32] y, float[1,1,3,16] keys, float[1,1,3,16] values) {
    [norm] n = com.microsoft.SkipSimplifiedLayerNormalization(x, x, gamma)
    [project] qkv = com.microsoft.MatMulNBits<K = 32, N = 64, block_size = 32, accuracy_level = 4>(n, B, scales)
    [attend] a, keys, values = com.microsoft.GroupQueryAttention<num_heads = 2, kv_num_heads = 1, do_rotary = 1>
        (qkv, , , , , lengths, total, cos, sin)
    [gate] y = com.microsoft.QuickGelu(a)
}"""


@pytest.mark.slow
def test_check_judges_every_node_of_a_decoder_layer(tmp_path):
    packed = np.random.default_rng(0).integers(0, 256, (64, 1, 16), np.uint8)
    weights = {"gamma": normal(32), "B": packed, "scales": normal(64, 1) / 32, "cos": normal(4, 8), "sin": normal(4, 8)}
    np.savez(tmp_path / "in.npz", x=normal(1, 3, 32), lengths=np.int32([2]), total=np.int32(3))
    model = save(tmp_path / "m.onnx", DECODER, weights)
    said = call("check", model, "--backend=onnxruntime", f"--inputs={tmp_path / 'in.npz'}")
    assert said.status == 0
    assert "nodes:   4 right\n" in said.out


@pytest.mark.slow
def test_onnxruntime_fails_only_where_it_is_known_to(run):
    """The two operators of 8-bit products are left out, since their faults depend on the processor."""
    ops = [op for op in claimable_operators("com.microsoft") if not op.endswith(("QuantizeMatMul", "ToFloat"))]
    done = run("--backend=onnxruntime", "--workers=1", *(f"--case={op}-1/float*/ordinary" for op in ops))
    assert done.status == 0, done.output
    assert {each["op"] for each in done.required if each["outcome"] == "pass"} == {*ops}
    assert {each["standard"] for each in done.verdicts} == {"onnxruntime's operator text"}


@pytest.mark.slow
def test_a_refusal_of_one_does_not_excuse_the_fusion_that_makes_it(run):
    ids = "com.microsoft.FastGelu-1/float32/X:scalar/ordinary", "pattern.gelu_tanh-17/float32/x:scalar/ordinary"
    done = run("--backend=onnxruntime", *(f"--case={each}" for each in ids))
    assert {each["id"]: each["outcome"] for each in done.verdicts} == {ids[0]: "unsupported", ids[1]: "error"}
