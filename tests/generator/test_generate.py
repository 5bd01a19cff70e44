"""Specs in, modules out."""

import pytest

from opconform.common import paths
from opconform.common.errors import UserError
from opconform.generator.generate import generate, render_into
from opconform.generator.index import INDEX, load_index
from opconform.generator.spec.catalogue import builtin_sources

from support.spec_samples import ISINF


@pytest.mark.slow
def test_output_is_the_same_in_another_process(opconform, tmp_path):
    assert (
        opconform(
            "generate", "--out=out", "--op=Elu", "--op=TopK", "--op=conv_batchnorm", env={"PYTHONHASHSEED": "12"}
        ).status
        == 0
    )
    modules = list((tmp_path / "out").rglob("test_*.py"))
    assert len(modules) == 5  # each operator has a pattern around it
    for module in modules:
        assert module.read_bytes() == (paths.GENERATED / module.relative_to(tmp_path / "out")).read_bytes()


SCALED = """
    op: Scaled
    domain: com.example
    versions: [1]
    signature:
      inputs: {X: T}
      outputs: {Y: T}
      types: {T: [float32]}
      attributes: {factor: {type: float, default: 2}}
    reference: my_ops.scaled
    accuracy: arithmetic
    inputs:
      X: {shape: [3, 4], values: [ordinary]}
    vary: {factor: [-3]}
    """


@pytest.mark.slow
def test_a_custom_operator_runs(write, run, run_pytest, planted):
    write("honest.py", planted("honest").read_text())
    folder = write("my specs/scaled.yml", SCALED).parent
    write("my specs/my_ops.py", "def scaled(x, factor): return x * factor")
    backend = write(
        "ignores_factor.py",
        """
        from honest import backend
        def run(model, inputs):
            assert [(o.domain, o.version) for o in model.proto.opset_import][:2] == [("", 13), ("com.example", 1)]
            return [model.operands(inputs)[0] * 2]
        prepare = backend(run)
        """,
    )
    for runner in (run, run_pytest):
        done = runner(f"--specs={folder}", f"--backend={backend}", "--op=Scaled")
        assert done.outcomes(lambda v: "factor=" in v["id"]) == {"fail"}
        assert done.outcomes(lambda v: "factor=" not in v["id"]) == {"pass"}
        assert done.verdicts[0]["id"] == "com.example.Scaled-1/float32/ordinary"


def test_a_version_that_onnx_lacks_is_left_out_with_a_notice(write, tmp_path):
    spec = write("specs/s.yaml", ISINF.replace("[10, 20]", "[20, 99]"))
    generated = generate(tmp_path, specs=[spec], builtin=False)
    assert generated.cases > 0
    assert [notice.partition(":")[0] for notice in generated.notices] == ["IsInf-99 is left out"]


def test_a_version_that_no_spec_lists_is_reported(write, tmp_path, monkeypatch):
    builtin_sources()  # which is remembered, so that the neighbours of IsInf and later tests find the real specs
    monkeypatch.setattr(paths, "SPECS", write("specs/logical/IsInf.yaml", ISINF.replace("10, 20", "10")).parents[1])
    assert generate(tmp_path).notices == ["IsInf-20 is not covered: no spec lists it"]


def test_rendering_one_operator_keeps_the_folders_other_modules(tmp_path):
    for op in ("Not", "Xor"):
        render_into(tmp_path, ops=[op], holders=False)
    assert {name: module.op for name, module in load_index(tmp_path).modules.items()} == {
        "logical/test_not.py": "Not",
        "logical/test_xor.py": "Xor",
        "patterns/test_pattern_around_not.py": "pattern.around_Not",
        "patterns/test_pattern_around_xor.py": "pattern.around_Xor",
    }
    with pytest.raises(UserError, match="holds the standard tier"):
        render_into(tmp_path, ops=["Not"], holders=False, tier="full")


def test_two_specs_may_not_share_a_module(write, tmp_path):
    write("specs/a.yaml", ISINF)
    write("specs/b.yaml", ISINF)
    with pytest.raises(UserError, match=r"b\.yaml:1: IsInf already has a spec, at .*a\.yaml:1"):
        generate(tmp_path, specs=[tmp_path / "specs"], builtin=False)


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}', '{"tier": "standard", "modules": {"a.py": {}}}'])
def test_a_damaged_index_gives_a_clear_error(write, tmp_path, text):
    write(INDEX, text)
    with pytest.raises(UserError, match="holds no generated tests"):
        load_index(tmp_path)


def test_what_a_reference_prints_stays_out_of_a_runs_output(expanded, capsys):
    assert expanded(ISINF.replace("logical.is_inf", "mine.f"), "def f(x, **_):\n    print(x)\n    return x > 0")
    assert capsys.readouterr().out == ""
