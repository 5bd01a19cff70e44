"""The code that was named is the code that runs, and ONNX's own backend interface is understood."""

import importlib
import sys

import numpy as np
import onnx
import pytest

from opconform.backends import registry
from opconform.backends.adapter import Unavailable, UnknownName
from opconform.cases.functions import find_function
from opconform.common.errors import UserError

MODEL = onnx.parser.parse_model('<ir_version: 8, opset_import: ["": 13]> g (float[1] x) => (float[1] y) {y = Neg(x)}')
HEAD = """
from types import SimpleNamespace
from onnx.backend.base import Backend
from opconform.backends import Adapter

def says(words):
    return SimpleNamespace(run=lambda inputs: words)
"""


@pytest.fixture(autouse=True)
def _own_imports(monkeypatch, tmp_path):
    """A worker loads one backend, and these tests share a process."""
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.chdir(tmp_path)
    yield
    for name, module in list(sys.modules.items()):
        if str(tmp_path) in str(vars(module).get("__file__") if module else ""):
            del sys.modules[name]


def answer(name, **options):
    importlib.invalidate_caches()
    adapter = registry.create(str(name), options)
    return adapter.compile(adapter.load(MODEL))([])


def adapter(name, base="Adapter"):
    return f"class {name}({base}):\n    def compile(self, loaded): return says('{name}').run\n"


def backend(name, base="Backend"):
    return f"class {name}({base}):\n    @classmethod\n    def prepare(cls, model, device): return says('{name}')\n"


def prepare(words="'prepare'", first="pass"):
    return f"def prepare(model, device):\n    {first}\n    return says({words})\n"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (adapter("Base") + adapter("Npu", "Base"), ["Base", "Npu"]),
        (adapter("Cpu") + adapter("Npu"), ["Cpu", "Npu"]),
        (backend("Cpu") + backend("Npu", "Cpu"), ["Cpu", "Npu"]),
        (adapter("Cpu") + backend("Npu"), ["Cpu", "Npu"]),
        (adapter("Npu") + prepare(), ["prepare", "Npu"]),
        ("from fallback import prepare\n" + backend("Npu"), ["prepare", "Npu"]),
        ("from fallback import Cpu, Gpu\n", ["Cpu", "Gpu"]),
    ],
)
def test_several_backends_in_a_file_need_a_choice(write, text, names):
    write("fallback.py", HEAD + prepare() + adapter("Cpu") + backend("Gpu"))
    file = write("npu.py", HEAD + text)
    with pytest.raises(Unavailable, match=rf"\({', '.join(names)}\).*npu.py:use={names[-1]}"):
        answer(file)
    assert [answer(file, use=name) for name in names] == names
    with pytest.raises(UnknownName) as error:
        answer(file, use="Nup")
    assert error.value.args == ("value of use", "Nup", names)


@pytest.mark.parametrize(
    "text",
    [
        backend("Npu"),
        backend("Npu") + "prepare = Npu.prepare\n",
        backend("Cpu") + backend("Npu", "Cpu") + "prepare = Npu.prepare\n",
        "class Base(Backend): pass\n" + backend("Npu", "Base"),
        "class Npu(Backend):\n    def prepare(self, model, device): return says(type(self).__name__)\n",
        "class Base(Adapter): pass\n" + adapter("Npu", "Base"),
        adapter("_Base") + adapter("Npu", "_Base"),
        adapter("Npu") + "Default = Npu\n",
        "from fallback import Cpu, prepare\n" + adapter("Npu", "Cpu"),
        "from vendor import Npu\n",
    ],
)
@pytest.mark.parametrize("name", ["npu.py", "npu"])
def test_the_one_backend_of_a_file_or_module_is_found(write, text, name):
    write("fallback.py", HEAD + prepare() + adapter("Cpu"))
    write("vendor.py", HEAD + backend("Npu"))
    write("npu.py", HEAD + text)
    assert answer(name) == "Npu"


def test_an_unfinished_class_is_not_passed_over_for_another(write):
    with pytest.raises(Unavailable, match=r"\(Cpu, Npu\)"):
        answer(write("two.py", HEAD + adapter("Cpu") + adapter("Npu").replace("compile", "compiel")))
    with pytest.raises(Unavailable, match="Backend that defines `prepare`"):
        answer(write("one.py", HEAD + "class Npu(Backend): pass"))


def test_two_packages_that_register_one_name_need_a_choice(write, tmp_path):
    for package in ("a", "b"):
        write(f"site/{package}-1.dist-info/METADATA", f"Name: {package}\nVersion: 1\n")
        write(f"site/{package}-1.dist-info/entry_points.txt", f"[opconform.backends]\nnpu = {package}_npu:Npu\n")
    sys.path.append(str(tmp_path / "site"))
    with pytest.raises(Unavailable, match=r"--backend [ab]_npu:use=Npu or [ab]_npu:use=Npu"):
        answer("npu")


@pytest.mark.parametrize("helper", ["myrt", "platform", "yaml", "colorsys"])  # installed, imported, or the library's
@pytest.mark.parametrize("how", ["import {0}", "import importlib; {0} = importlib.import_module('{0}')"])
@pytest.mark.parametrize("name", ["work/mine.py", "mine"])
def test_a_neighbour_goes_before_any_other_module_of_its_name(write, tmp_path, monkeypatch, helper, how, name):
    for module in ("myrt", "mine"):
        sys.path.insert(0, str(write(f"installed/{module}.py", HEAD + "WHO = 'old'\n" + prepare("WHO")).parent))
    write(f"work/{helper}.py", "WHO = 'new'")
    write("work/layer.py", f"def who():\n    {how.format(helper)}\n    return {helper}.WHO")
    write("work/mine.py", HEAD + "import layer\n" + prepare("layer.who()"))
    if name == "mine":
        monkeypatch.chdir(tmp_path / "work")
    assert answer(name) == "new"
    if helper != "myrt":  # all other code still gets the real one
        assert not hasattr(importlib.import_module(helper), "WHO")


def test_a_file_may_have_the_name_of_the_runtime_that_it_imports(write):
    sys.path.append(str(write("installed/myrt.py", "WHO = 'runtime'").parent))
    assert answer(write("work/myrt.py", HEAD + "import myrt\n" + prepare("myrt.WHO"))) == "runtime"


def test_a_neighbour_that_imports_the_backend_gets_the_one_that_runs(write):
    write("state.py", "def who():\n    import mine\n    return mine.CALLS")
    assert answer(
        write("mine.py", HEAD + "import state\nCALLS = []\n" + prepare("state.who()", "CALLS.append(1)"))
    ) == [1]


def test_a_file_in_a_package_runs_in_that_package(write):
    sys.path.insert(0, str(write("installed/acme/__init__.py", "WHO = 'old'").parents[1]))
    write("installed/acme-7.dist-info/METADATA", "Name: acme\nVersion: 7\n")
    write("installed/acme-7.dist-info/top_level.txt", "acme\n")
    write("work/acme/__init__.py", "WHO = 'new'")
    write("work/acme/types.py", "WHO = 'relative'")  # `from types import ...` still means Python's own
    file = write("work/acme/mine.py", HEAD + "import acme\nfrom .types import WHO\n" + prepare("(acme.WHO, WHO)"))
    assert answer(file) == ("new", "relative")
    assert registry.create(str(file), {}).version == "unknown"


def test_a_neighbour_cannot_take_the_place_of_numpy(write):
    write("numpy.py", "")
    assert answer(write("without.py", HEAD + prepare())) == "prepare"
    with pytest.raises(Exception, match=r"numpy.py has the name of numpy.*rename"):
        answer(write("mine.py", HEAD + "import numpy\n" + prepare()))


@pytest.mark.parametrize(
    ("helper", "first", "call"),
    [
        ("helper.py", "import helper", "pass"),
        ("helper.py", "", "import helper"),
        ("helper.py", "from . import helper", "pass"),
        ("helper.py", "from importlib import import_module", "helper = import_module('helper')"),
        ("helper.py", "sys.path.insert(0, HERE)", "import helper"),
        ("lib/helper.py", "sys.path.append(HERE + '/lib')", "import helper"),
        ("helper/__init__.py", "import helper", "pass"),
        ("tools/helper.py", "import tools.helper", "helper = tools.helper"),
        ("tools/helper.py", "", "from tools import helper"),
        ("numbers.py", "import numbers as helper", "pass"),
    ],
)
def test_each_folder_of_specs_has_its_own_helpers(write, helper, first, call):
    functions = []
    for factor in (2, 3):
        write(f"{factor}/specs/factor.py", f"K = {factor}")
        write(f"{factor}/specs/{helper}", "def k():\n    from factor import K\n    return K")
        head = f"import os, sys\nHERE = os.path.dirname(__file__)\n{first}\n"
        file = write(f"{factor}/specs/my_ops.py", f"{head}def f(x):\n    {call}\n    return x.sum() * helper.k()")
        functions.append(find_function(f"{file}:f"))
    assert [f(np.ones(1)) for f in (*functions, *functions)] == [2, 3, 2, 3]
    assert not {"helper", "factor", "my_ops", "tools"} & sys.modules.keys()


def test_packages_of_one_name_in_two_folders_of_specs_stay_apart(write):
    functions = []
    for factor in (2, 3):
        write(f"{factor}/ops/__init__.py", f"K = {factor}")
        functions.append(find_function(f"{write(f'{factor}/ops/mine.py', 'import ops; f = lambda: ops.K')}:f"))
    assert [f() for f in functions] == [2, 3]


def test_a_missing_helper_is_not_taken_from_another_folder(write):
    write("a/helper.py", "")
    find_function(f"{write('a/my_ops.py', 'import helper; f = abs')}:f")
    with pytest.raises(UserError, match=r"b/my_ops.py:1: No module named 'helper'"):
        find_function(f"{write('b/my_ops.py', 'import helper; f = abs')}:f")


@pytest.mark.parametrize("no", ["False", "None", "0"])
def test_a_device_that_is_not_supported_makes_the_backend_unavailable(write, no):
    supports = f"    @classmethod\n    def supports_device(cls, device): return device == 'NPU' or {no}\n"
    file = write("mine.py", HEAD + backend("Npu") + supports + "prepare = Npu.prepare")
    with pytest.raises(Unavailable, match="does not support the device CPU"):
        answer(file)
    assert answer(file, device="NPU") == "Npu"


@pytest.mark.slow
def test_onnxs_ways_to_decline_are_refusals(run, write):
    write(
        "mine.py",
        """
        import unittest
        from types import SimpleNamespace
        from onnx.backend.base import Backend
        from onnx.backend.test.runner import BackendIsNotSupposedToImplementIt

        class Other(Backend):
            prepare = classmethod(lambda cls, model, device: 1 / 0)

        class Mine(Backend):
            @classmethod
            def is_compatible(cls, model, device="CPU"):
                return device == "NPU" and model.graph.node[0].op_type != "Sqrt"

            @classmethod
            def prepare(cls, model, device):
                if model.graph.node[0].op_type == "Abs":
                    raise BackendIsNotSupposedToImplementIt("no Abs")
                def run(inputs):
                    if model.graph.node[0].op_type == "Exp":
                        raise unittest.SkipTest("no Exp")
                    return (-inputs[0],)
                return SimpleNamespace(run=run)
        """,
    )
    cases = [f"--case={op}-13/float32/ordinary" for op in ("Neg", "Sqrt", "Abs", "Exp")]
    done = run("--backend=mine.py:use=Mine,device=NPU", *cases)
    assert done.status == 0
    assert {v["op"]: (v["outcome"], v["stage"]) for v in done.verdicts} == {
        "Neg": ("pass", "compare"),
        "Sqrt": ("unsupported", "load"),
        "Abs": ("unsupported", "compile"),
        "Exp": ("unsupported", "run"),
    }
