"""`opconform search` against NNSmith on onnxruntime: valid programs for each processor second, and distinct reports.

Usage: python benchmarks/search_nnsmith.py ENVIRONMENT [MINUTES [FOLDER]]

ENVIRONMENT is a virtual environment that has NNSmith, and the same onnxruntime as this one:

    python -m venv ENVIRONMENT
    ENVIRONMENT/bin/pip install nnsmith==0.1.0 torch==2.13.0 onnx==1.24.0 onnxruntime==1.32.0

Each tool searches for MINUTES, 5 by default, with one worker and otherwise its own defaults. The processor time is that
of all its processes, start-up included. NNSmith first learns which types onnxruntime takes, to avoid the others, and
that is not timed. All its programs count, and ours only if onnxruntime does not refuse them.

Our causes are the findings. One that is among the known faults has been read against the standard, and counts as real.
NNSmith does not group its reports, and compares with torch at one fixed tolerance. So each of its reports is judged
here as a case of ours. Those that hold are grouped: an exception by its message, and a wrong answer by the operators
that lead to it. Every such group counts as a real cause. FOLDER, a new one, keeps the reports of both tools.
"""

import json
import os
import pickle
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
from _process_tree import tree_cost
from _timing import OPCONFORM

from opconform.generator.spec.definitions import definitions
from opconform.harness.execution.limits import WorkerLimits
from opconform.oracle.graphs.cases import graph_case
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.oracle.profiles import load_profile
from opconform.references.context import Invalid
from opconform.reporting.symptom import without_numbers
from opconform.workflows.repro.under_test import ReproBackend

SEED = 1
FUZZ = Path(__file__).resolve().with_name("_nnsmith.py")
VERSIONS = "from importlib.metadata import version; version('nnsmith'); print(version('onnxruntime'))"


class Yield(NamedTuple):
    """What one tool has achieved."""

    rate: float  # valid programs for each processor second
    causes: int  # distinct and real


def ours(minutes: float, folder: Path) -> Yield:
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
    return Yield(taken / cost.processor_seconds, sum(is_known for _, is_known in findings))


def nnsmith(python: Path, minutes: float, folder: Path) -> Yield:
    fuzz = python, FUZZ, "model.type=onnx", "backend.type=onnxruntime", f"fuzz.seed={SEED}"
    tree_cost(*fuzz, "fuzz.time=0", "fuzz.root=warm-up", cwd=folder)
    cost = tree_cost(*fuzz, f"fuzz.time={round(60 * minutes)}", "fuzz.root=nnsmith", cwd=folder)
    programs = int(re.findall(r"Total (\d+) testcases generated", cost.output)[-1])
    print(f"NNSmith: {programs:,} programs in {cost.processor_seconds:.1f} s")
    return Yield(programs / cost.processor_seconds, count_causes(sorted((folder / "nnsmith").glob("bug-*"))))


def count_causes(reports: list[Path]) -> int:
    """Prints what becomes of NNSmith's reports, and counts the groups of those that hold."""
    groups, others, table = defaultdict[str, list[str]](list), Counter[str](), definitions()
    with closing(ReproBackend("onnxruntime", WorkerLimits(), load_profile("default"))) as backend:
        for report in reports:
            if reason := why_no_fault(report, table, backend):
                others[reason] += 1
            else:
                groups[kind_of(report)].append(report.name)
    print(f"  {len(reports):,} reports:")
    for reason, count in others.most_common():
        print(f"  {count:5} no fault, since {reason}")
    for kind, names in sorted(groups.items(), key=lambda group: -len(group[1])):
        print(f"  {len(names):5} {kind:.160}, as in {names[0]}")
    return len(groups)


def why_no_fault(report: Path, table: DefinitionTable, backend: ReproBackend) -> str:
    """Empty if the report holds. Its inputs are in a pickle, which NNSmith has just written."""
    model, inputs = onnx.load(report / "model.onnx"), pickle.loads((report / "oracle.pkl").read_bytes())["input"]
    try:
        case = graph_case(model, {each.name: np.asarray(inputs[each.name]) for each in model.graph.input}, table)
    except Invalid:
        return "the model is invalid"
    outcome = backend.verdict(case).outcome
    if outcome == "fail" and case.level == "advisory":
        return "ONNX or rounding leaves the answer open"
    return {"pass": "the answer is within its bounds", "unsupported": "it is a refusal"}.get(outcome, "")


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
        own, other = ours(float(minutes), folder), nnsmith(python, float(minutes), folder)
    print(f"Programs for each processor second: {own.rate:.1f} against {other.rate:.1f}.")
    print(f"That is {own.rate / other.rate:.1f} times as many. The aim is 5")
    print(f"Distinct real causes: {own.causes} against {other.causes}. The aim is 10 times as many")


if __name__ == "__main__":
    main(*sys.argv[1:])
