"""The C runner on onnxruntime. Its header, onnxruntime_c_api.h, is looked for under CMAKE_PREFIX_PATH."""

import os
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from opconform.backends.adapter import read_refusals

from support.report_data import program

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[3] / "examples" / "onnxruntime-c"
CASES = [
    "Exp-13/float16/specials",
    "Neg-13/float32/X:2x0x3/ordinary",
    "Sum-13/float16/spelling=overridden/ordinary",
    "Sigmoid-13/float32/constant=X/spelling=external_data/ordinary",
    "LpPool-18/float32/runs=2/ordinary",
    "ConcatFromSequence-11/seq(string)/specials",
    "SequenceInsert-11/seq(float32),int64/into_empty/runtime=position/ordinary",
    "SequenceErase-11/seq(float32),int64/to_empty/ordinary",
    "ai.onnx.ml.DictVectorizer-1/map(string:float64)/words/specials",
    "ai.onnx.ml.DictVectorizer-1/map(int64:float32)/few_keys/X:0/ordinary",
    "ai.onnx.ml.ZipMap-1/seq(map(string:float32))/strings/ordinary",
    "Identity-16/optional(float32)/empty_optional/ordinary",
    *(f"Cast-25/{dtype},float32/from_narrow/every_value" for dtype in ("int2", "uint2", "float8e8m0")),
    "Cast-25/float8e4m3fn,float8e8m0/between_narrow/every_value.defined",
]


@pytest.fixture(scope="module")
def library():
    if not (package := find_spec("onnxruntime")):
        pytest.skip("onnxruntime is not installed")
    return next(Path(package.origin).parent.glob("capi/libonnxruntime.so*"))


@pytest.fixture(scope="module")
def build(tmp_path_factory, library):
    folder = tmp_path_factory.mktemp("a build")
    (command := folder / "opconform").write_text(f'#!/bin/sh\nexec "{sys.executable}" -m opconform.cli "$@"\n')
    command.chmod(0o755)
    settings = {
        "CMAKE_C_FLAGS": "-Wall -Wextra -Wpedantic -Werror -fsanitize=undefined -fno-sanitize-recover=all",
        "ONNXRUNTIME_LIBRARY": library,
        "OPCONFORM": command,
        "OPERATORS": "Size",
    }
    flags = [f"-D{name}={value}" for name, value in settings.items()]
    done = subprocess.run([program("cmake"), "-S", EXAMPLE, "-B", folder, *flags], capture_output=True, text=True)
    if "onnxruntime_c_api.h is missing" in done.stderr and not os.environ.get("OPCONFORM_REQUIRE_TOOLS"):
        pytest.skip("onnxruntime_c_api.h is not under CMAKE_PREFIX_PATH")
    assert done.returncode == 0, done.stderr
    subprocess.run([program("cmake"), "--build", folder], check=True)
    return folder


def test_it_gives_the_verdicts_of_the_built_in_adapter(build, library, run, write):
    refusals = write("refusals.yaml", subprocess.check_output([sys.executable, EXAMPLE / "refusals.py"], text=True))
    refused = [each.example for each in read_refusals("onnxruntime")]
    runner = f"exec:command={shlex.join([str(build / 'runner'), str(library)])}"
    chosen = [f"--case={each}" for each in (*CASES, *refused)]
    done = run("--backend=onnxruntime", f"--backend={runner}", f"--refusals={refusals}", *chosen)
    theirs, ours = (
        {each["id"]: each["outcome"] for each in done.verdicts if (each["backend"] == "onnxruntime") == is_built_in}
        for is_built_in in (True, False)
    )
    assert ours == theirs
    assert [case for case in CASES if ours[case] != "pass"] == []
    assert {ours[case] for case in ours.keys() & refused} == {"unsupported"}  # a few are only in the full tier


def test_a_wrong_library_is_named(build, run):
    done = run(f"--backend=exec:command='{build}/runner' ./absent.so", "--case=Not-1/*")
    assert done.status == 2
    assert "./absent.so: cannot open shared object file" in done.output


def test_ctest_runs_it(build):
    done = subprocess.run([program("ctest"), "--output-on-failure"], cwd=build, capture_output=True, text=True)
    assert "0 tests failed out of 1" in done.stdout
    assert '"pass"' in (build / "Size.jsonl").read_text()
