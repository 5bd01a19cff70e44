"""`opconform search` against NNSmith on onnxruntime: valid programs for each processor second, and distinct reports.

Usage: python benchmarks/search_nnsmith.py ENVIRONMENT [MINUTES [FOLDER]]

ENVIRONMENT is a virtual environment that has NNSmith, and the same onnxruntime as this one:

    python -m venv ENVIRONMENT
    ENVIRONMENT/bin/pip install nnsmith==0.1.0 torch==2.13.0 onnx==1.24.0 onnxruntime==1.32.0

Each tool searches for MINUTES, 5 by default, with one worker and otherwise its own defaults. The processor time is that
of all its processes, start-up included. NNSmith first learns which types onnxruntime takes, to avoid the others, and
that is not timed. All its programs count, and ours only if onnxruntime does not refuse them.

Our distinct reports are the findings, known and new. NNSmith does not group its reports, so they are grouped here: an
exception by its message, and a wrong answer by the operators that lead to it. Whether a report is a real fault takes
reading it against the standard, so FOLDER, a new one, keeps the reports of both tools.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from importlib.metadata import version
from pathlib import Path

import onnx
from _process_tree import tree_cost
from _timing import OPCONFORM

from opconform.reporting.symptom import without_numbers

SEED = 1
FUZZ = Path(__file__).resolve().with_name("_nnsmith.py")
VERSIONS = "from importlib.metadata import version; version('nnsmith'); print(version('onnxruntime'))"


def ours(minutes: float, folder: Path) -> float:
    """Returns the valid programs for each processor second."""
    flags = f"--seed={SEED}", f"--minutes={minutes}", "--workers=1", "--results=search.jsonl", "--out=findings"
    cost = tree_cost(*OPCONFORM, "search", "--backend=onnxruntime", *flags, cwd=folder, statuses=(0, 1))
    provenance, *verdicts = map(json.loads, (folder / "search.jsonl").read_text().splitlines())
    graphs = provenance["selection"]["search"]["graphs"]
    taken = graphs - sum(each["outcome"] in ("unsupported", "not_run") for each in verdicts)
    findings = Counter((each["finding"], "expectation" in each) for each in verdicts if "finding" in each)
    print(f"opconform search: {taken:,} programs, of {graphs:,} valid ones, in {cost.processor_seconds:.1f} s")
    print(f"  {findings.total():,} reports, of which {len(findings)} are distinct:")
    for (name, is_known), count in findings.most_common():
        print(f"  {count:5} {'known' if is_known else 'new  '} {name}")
    return taken / cost.processor_seconds


def nnsmith(python: Path, minutes: float, folder: Path) -> float:
    """Returns the valid programs for each processor second."""
    fuzz = python, FUZZ, "model.type=onnx", "backend.type=onnxruntime", f"fuzz.seed={SEED}"
    tree_cost(*fuzz, "fuzz.time=0", "fuzz.root=warm-up", cwd=folder)
    cost = tree_cost(*fuzz, f"fuzz.time={round(60 * minutes)}", "fuzz.root=nnsmith", cwd=folder)
    programs = int(re.findall(r"Total (\d+) testcases generated", cost.output)[-1])
    reports = sorted((folder / "nnsmith").glob("bug-*"))
    groups = defaultdict[str, list[str]](list)
    for report in reports:
        groups[kind_of(report)].append(report.name)
    print(f"NNSmith: {programs:,} programs in {cost.processor_seconds:.1f} s")
    print(f"  {len(reports):,} reports, of which {len(groups)} are distinct:")
    for kind, names in sorted(groups.items(), key=lambda group: -len(group[1])):
        print(f"  {len(names):5} {kind:.160}, as in {names[0]}")
    return programs / cost.processor_seconds


def kind_of(report: Path) -> str:
    """What NNSmith's reports of one group have in common."""
    log = (report / "err.log").read_text()
    if not (wrong := re.search(r" != .* at (\w+)$", log, re.MULTILINE)):
        return without_numbers(log.strip().splitlines()[-1])
    needed, ops = {wrong[1]}, set()
    for node in reversed(onnx.load(report / "model.onnx").graph.node):
        if needed.intersection(node.output):
            needed.update(node.input)
            ops.add(node.op_type)
    return f"a wrong answer from {' '.join(sorted(ops - {'Constant', 'Identity'}))}"


def onnxruntime_beside_nnsmith(python: Path) -> str:
    """Its version. Empty if the interpreter, NNSmith or onnxruntime is missing."""
    if not python.exists():
        return ""
    return subprocess.run([python, "-c", VERSIONS], capture_output=True, text=True).stdout.strip()


def main(environment: str = "", minutes: str = "5", kept: str = "") -> None:
    python = Path(environment, "bin/python").absolute()
    if not environment or not (theirs := onnxruntime_beside_nnsmith(python)):
        print(f"Nothing was measured, since this needs an environment with NNSmith.\n\n{__doc__}")
        return
    if theirs != version("onnxruntime"):
        sys.exit(f"{environment} has onnxruntime {theirs}, and this environment has {version('onnxruntime')}")
    if kept and Path(kept).exists():
        sys.exit(f"{kept} exists; name a new folder")
    os.environ["OMP_NUM_THREADS"] = "1"  # torch's idle threads would spin, and count against NNSmith
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(kept or scratch)).mkdir(parents=True, exist_ok=True)
        rate, their_rate = ours(float(minutes), folder), nnsmith(python, float(minutes), folder)
    print(f"Programs for each processor second: {rate:.1f} against {their_rate:.1f}.")
    print(f"That is {rate / their_rate:.1f} times as many. The aim is 5")


if __name__ == "__main__":
    main(*sys.argv[1:])
