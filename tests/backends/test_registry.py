"""Finding a backend by its name in a run, and saying why one cannot be had."""

import pytest

pytestmark = pytest.mark.slow
NEGATES = """
    import types
    __version__ = "4.2"
    def prepare(model, device):
        return types.SimpleNamespace(run=lambda inputs: [-inputs[0]])
    """
ONE_CASE = "--case=Neg-13/float32/ordinary"


def without(write, *runtimes):
    """An environment in which these runtimes are not installed."""
    for name in runtimes:
        file = write(f"hidden/{name}.py", f"raise ModuleNotFoundError('No module named {name}')")
    return {"PYTHONPATH": str(file.parent)}


def test_a_module_in_the_working_directory_is_a_backend(run, write):
    write("mine.py", NEGATES)
    done = run("--backend=mine", ONE_CASE)
    assert done.outcomes() == {"pass"}
    (backend,) = done.provenance["backends"]
    assert (backend["name"], backend["version"], backend["device"]) == ("mine", "4.2", "CPU")


def test_an_entry_point_registers_an_adapter(run, opconform, write):
    write("site/acme-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n")
    write("site/acme-1.0.dist-info/entry_points.txt", "[opconform.backends]\nacme-npu = acme:Npu\n")
    module = write(
        "site/acme.py",
        """
        from opconform.backends import Adapter, NotRun, Refusal
        class Npu(Adapter):
            version, device = "7.1", "NPU 0"
            refusals = [Refusal("KeyError", "no kernel")]
            def load(self, model):
                kind = model.graph.input[0].type.tensor_type.elem_type
                if kind != 1:
                    raise {11: KeyError("no kernel"), 10: NotRun("no way in"), 6: KeyError("oops")}[kind]
            def compile(self, loaded):
                return lambda inputs: [-inputs[0]]
        """,
    )
    env = {"PYTHONPATH": str(module.parent)}
    chosen = [f"--case=Neg-13/{dtype}/ordinary" for dtype in ("float32", "float64", "float16", "int32")]
    done = run("--backend=acme-npu", *chosen, env=env)
    assert [(v["outcome"], v["stage"]) for v in done.verdicts] == [
        ("pass", "compare"),
        ("unsupported", "load"),
        ("not_run", "load"),
        ("error", "load"),
    ]
    assert "7.1 on NPU 0" in opconform("backends", env=env).stdout


def test_a_missing_runtime_is_a_notice_by_default_and_an_error_by_name(run, opconform, write):
    env = without(write, "onnxruntime", "tvm")
    by_default = run("--case=Not-*", env=env)
    assert by_default.status == 0
    assert {v["backend"] for v in by_default.verdicts} == {"reference"}
    assert by_default.stdout.count("onnxruntime is left out") == by_default.stdout.count("tvm-llvm is left out") == 1
    by_name = run("--backend=tvm-llvm", "--case=Not-*", env=env)
    assert (by_name.status, by_name.provenance) == (2, None)
    assert "pip install apache-tvm" in by_name.stderr
    assert "pip install onnxruntime" in opconform("backends", env=env).stdout


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("x = 1", "neither a function `prepare"),
        ("import nowhere_at_all", "No module named 'nowhere_at_all'"),
        ("import os; os.abort()", "died of SIGABRT"),
    ],
)
def test_a_file_that_is_no_backend_says_why(run, write, source, words):
    done = run("--backend", write("b.py", source), ONE_CASE)
    assert done.status == 2
    assert words in done.stderr
