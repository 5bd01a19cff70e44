import json
import os
import subprocess
import sys
import textwrap
from functools import cache, partial
from pathlib import Path

import numpy as np
import pytest

from opconform.cases.selecting.filters import Selection
from opconform.cases.types import TensorType, parse_type
from opconform.common import paths
from opconform.generator import output
from opconform.generator.generate import generate
from opconform.generator.index import cases_in
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.operators import operator_of
from opconform.harness.suite import Suite
from opconform.oracle.rows import operator_call

from support.spec_samples import PYTHON


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """The tests neither read the user's cache nor fill it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="module")
def browser():
    """The system's Chromium, headless."""
    from playwright.sync_api import expect, sync_playwright

    from support.report_data import program

    chromium = program("chromium", "chromium-browser")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@cache
def _entry(op):
    return read_entry(next(source for source in find_sources(()) if source.file.stem == op))


@pytest.fixture(scope="session")
def compute():
    """Calls the reference that a spec names for a version.

    `answer = compute("TopK-11", {"X": x, "K": k}, {"Values": "float32", "Indices": "int64"}, largest=0)`
    takes the inputs as arrays and the outputs' dtypes by the schema's names. Then `answer.outputs["Values"].array`
    is what a backend should return, and `answer.unspecified` is empty if ONNX decides it. `answer.assemble()` gives
    whole outputs, sequences too. `input_types` is for inputs that are sequences or optionals.
    """

    def call(version, inputs, outputs, /, input_types=None, **attributes):
        op, _, number = version.partition("-")
        entry = _entry(op)
        signature = next(each for each in entry.signatures if each.version == int(number))
        operator = operator_of(entry, signature, [*inputs, *outputs])
        types = input_types or {}
        arrays = {name: value if name in types else np.asarray(value) for name, value in inputs.items()}
        kinds = {name: TensorType.of(x.dtype) for name, x in arrays.items() if name not in types}
        kinds |= {name: parse_type(text) for name, text in {**types, **outputs}.items()}
        return operator_call(operator, arrays, attributes, kinds).answer()

    return call


class Done:
    """A finished command, with its results file if it wrote one."""

    def __init__(self, process, results):
        self.status, self.stdout, self.stderr = process.returncode, process.stdout, process.stderr
        self.output = self.stdout + self.stderr
        lines = [json.loads(line) for line in results.read_text().splitlines()] if results.exists() else [None]
        self.provenance, self.verdicts = lines[0], lines[1:]
        self.invalid = [verdict for verdict in self.verdicts if "invalid" in verdict]
        self.required = [each for each in self.verdicts if each["level"] == "required" and "invalid" not in each]

    def outcomes(self, keep=lambda verdict: True):
        return {verdict["outcome"] for verdict in self.required if keep(verdict)}


@pytest.fixture
def command(tmp_path):
    """Runs `python -m MODULE ARGS` as a user would, from an empty folder."""

    def call(module, *arguments, results=False, env=None):
        file = tmp_path / "results.jsonl"
        if results:
            file.unlink(missing_ok=True)
        words = [sys.executable, "-m", module, *map(str, arguments), *([f"--results={file}"] if results else [])]
        environment = os.environ | {"COLUMNS": "200"} | (env or {})
        done = Done(subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, env=environment), file)
        assert "Traceback" not in done.output, done.output
        return done

    return call


@pytest.fixture
def opconform(command):
    return partial(command, "opconform.cli")


@pytest.fixture
def run(opconform):
    return partial(opconform, "run", results=True)


@pytest.fixture
def run_pytest(command):
    return partial(command, "pytest", paths.GENERATED, "-q", "-p", "no:cacheprovider", results=True)


@pytest.fixture
def planted():
    return lambda name: Path(__file__).parent / "planted" / f"{name}.py"


@pytest.fixture
def write(tmp_path):
    def call(name, text):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text).lstrip("\n"))
        return file

    return call


@pytest.fixture(scope="session")
def cases():
    """The committed cases that a selection gives. Those of invalid input have to be asked for."""

    def call(invalid_too=False, **selection):
        found = Suite(paths.GENERATED, Selection(**selection)).cases()
        return [case for case in found if invalid_too or not case.facts.violation]

    return call


@pytest.fixture(scope="session")
def cases_of(cases):
    """An operator's own, without the patterns and bodies that hold it."""
    return lambda op, **selection: cases(cases=[f"{op}-*"], **selection)


@pytest.fixture
def saved(tmp_path):
    def call(text, old="", new="", name="file.yaml"):
        assert old in text if old else True
        content = text.replace(old, new, 1) if old else text
        file = tmp_path / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    return call


@pytest.fixture
def rendered(saved, tmp_path):
    """A spec's module, and the cases that running it gives."""

    def call(text, name="specs/file.yaml"):
        file, out = saved(text, name=name), tmp_path / "out"
        (file.parent / "mine.py").write_text(PYTHON)
        output.write(out, generate(out, specs=[file.parent], builtin=False).files)
        (module,) = out.rglob("test_*.py")
        return module, list(cases_in(module))

    return call
