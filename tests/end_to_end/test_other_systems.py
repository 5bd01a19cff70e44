"""Every command works with what macOS and Windows have. On Linux the rest is taken away from every process."""

import json
import os
import subprocess
import sys
from pathlib import Path

import onnx
import pytest

WITHOUT_POSIX = Path(__file__).parents[1] / "support" / "without_posix"
# It gets int32 wrong, and ends its process on int8.
BACKEND = """
    import os, types
    __version__ = "1.0"
    def run(inputs):
        (x,) = inputs
        return os._exit(7) if x.dtype == "int8" else [x if x.dtype == "int32" else -x]
    def prepare(model, device):
        if [node.op_type for node in model.graph.node] != ["Neg"] or model.graph.initializer:
            raise NotImplementedError("only Neg")
        return types.SimpleNamespace(run=run)
    """
# One process for them all, since each would spend a second on its imports.
COMMANDS = """
    import json, sys
    from opconform.cli.app import app
    if __name__ == "__main__":
        statuses = [app(line.split(), standalone_mode=False) or 0 for line in sys.argv[1:]]
        print("\\n", json.dumps(statuses))
    """
RUN = "run --backend=b.py --case=Neg-13/int32/ordinary --case=Neg-13/float32/ordinary"
STATUSES = {
    f"{RUN} --results=é.jsonl": 1,
    f"{RUN} --shard=1/1 --results=é.jsonl": 1,  # which moves the first run's aside
    f"{RUN} --shard=1/1 --results=é.jsonl --resume": 1,
    "merge é.jsonl --out=whole.jsonl": 0,
    "merge é.jsonl --out=./whole.jsonl": 0,
    "history nights whole.jsonl": 0,
    "report whole.jsonl --history=nights --out=site": 0,
    "repro Neg-13/int8/X:scalar/ordinary --backend=b.py --shrink-seconds=0 --out=crash": 0,
    "check é.onnx --backend=b.py --out=checked": 1,
    "search --backend=reference --op=Neg --dtype=float32 --count=2 --seed=1 --results=search.jsonl": 0,
    "certify claim.yaml --backend=reference --out=certificate": 0,
    "verify certificate": 0,
    "export board --case=Neg-13/float32/ordinary": 0,
    "generate --op=Not --out=generated": 0,
}


@pytest.mark.slow
def test_the_commands_need_nothing_of_posix(tmp_path, write):
    write("b.py", BACKEND)
    write("claim.yaml", "format: 1\noperators:\n  Neg: {dtypes: int16, opsets: 13, symbolic: false}\n")
    model = '<ir_version: 8, opset_import: ["": 18]> g (int32[3] x) => (int32[3] y) {y = Neg(x)}'
    onnx.save(onnx.parser.parse_model(model), tmp_path / "é.onnx")
    environment = os.environ | ({"PYTHONPATH": str(WITHOUT_POSIX)} if sys.platform == "linux" else {})

    def python(*words):
        return subprocess.run([sys.executable, *words], cwd=tmp_path, env=environment, capture_output=True)

    done = python(write("commands.py", COMMANDS), *STATUSES)
    printed = (done.stdout + done.stderr).decode(errors="replace")
    assert done.returncode == 0, printed
    assert dict(zip(STATUSES, json.loads(done.stdout.splitlines()[-1]), strict=True)) == STATUSES, printed
    verdicts = [json.loads(line) for line in (tmp_path / "whole.jsonl").read_text().splitlines()[1:]]
    assert sorted(verdict["outcome"] for verdict in verdicts) == ["fail", "pass"]
    assert "does not show" not in printed
    assert b"the process ended with status 7" in python("crash/repro.py").stderr
    assert [*(tmp_path / "checked").rglob("repro.py")]
    assert sys.platform == "darwin" or python("-c", "import fcntl").returncode
