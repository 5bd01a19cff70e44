"""Whether the profiles tf32, fp16 and bf16 pass sound devices and fail others, over the standard tier's float32 cases.

The devices are simulated, in tests/support/narrow_device.py. A case is left out for a device if its host, unchanged,
does not pass it under the default profile. Of the cases that share their inputs and their answer, one is run.

    python benchmarks/narrow_hardware.py [--op NAME]... [--shard I/N] [--profile NAME]... [--failures]
"""

import argparse
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

from threadpoolctl import threadpool_limits

from opconform.cases.rows import RowCase
from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.common.text import table
from opconform.harness import runner
from opconform.harness.execution.backend import Backend
from opconform.harness.execution.limits import WorkerLimits
from opconform.harness.suite import Suite
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.under_profile import proves_nothing, under_profile

DEVICE = paths.GENERATED.parent / "tests/support/narrow_device.py"
ORT, REFERENCE = "host=onnxruntime", "host=reference"
SOUND = {
    "tf32": [f"{ORT},type=tf32,rounds=products", f"{REFERENCE},type=tf32,rounds=products,mode=truncate"],
    "fp16": [
        f"{ORT},type=float16,rounds=ends,mode=truncate",
        f"{REFERENCE},type=float16,rounds=nodes,sums=narrow",
        f"{ORT},type=float16,rounds=kernels",
        f"{REFERENCE},type=float16,rounds=kernels",
    ],
    "bf16": [
        f"{ORT},type=bfloat16,rounds=nodes",
        f"{REFERENCE},type=bfloat16,rounds=nodes,sums=narrow,mode=truncate",
    ],
}
UNSOUND = {
    "tf32": [f"{ORT},type=bfloat16,rounds=products", f"{ORT},type=float16,rounds=ends,mode=truncate"],
    "fp16": [
        f"{ORT},type=bfloat16,rounds=nodes",
        f"{ORT},rounds=nothing,high=0.02",
        f"{REFERENCE},rounds=nothing,high=0.02",
    ],
    "bf16": [f"{ORT},type=6_bits,rounds=ends"],
}
BATCH = 200


@dataclass
class Tally:
    """One device under one profile."""

    passed: int = 0
    failures: list[str] = field(default_factory=list)
    tested: set[str] = field(default_factory=set)  # the operators of which it returned a demanded float32 result
    failing: set[str] = field(default_factory=set)

    def add(self, verdict: Verdict) -> None:
        facts = verdict.case.facts
        if verdict.case.level == "advisory" or verdict.outcome not in ("pass", "fail"):
            return
        assert verdict.concrete is not None
        outputs = verdict.concrete.solution.answer.outputs.values()
        if not facts.is_graph and any(each.dtype == "float32" and each.value.any() for each in outputs):
            self.tested.add(facts.op)
        if verdict.outcome == "pass":
            self.passed += 1
            return
        self.failures.append(f"{verdict.case.id}: {' '.join([verdict.message, *verdict.details[:1]])}")
        if not facts.is_graph:
            self.failing.add(facts.op)


def distinct_cases(selection: Selection) -> Iterator[ConcreteCase]:
    with closing(Suite(paths.GENERATED, selection)) as suite:
        firsts: dict[tuple[str, str], RowCase] = {}
        for case in suite.cases():
            if case.level == "required" and not case.facts.spelling:
                firsts[case.model_def.answer_key, case.values] = case  # the newest version
        yield from (case for case in map(CaseMaker().make, firsts.values()) if case.solution.has_float32)


@dataclass
class Counts:
    """All that a measurement has found."""

    tallies: dict[tuple[str, str], Tally] = field(default_factory=dict)  # by profile and device
    cases: Counter[tuple[str, str, str]] = field(default_factory=Counter)  # by profile, state and operator


def measure(selection: Selection, profiles: Sequence[str], counts: Counts) -> None:
    devices = {name: [*SOUND[name], *UNSOUND[name]] for name in profiles}
    hosts = {host: f"{host},rounds=nothing" for host in (ORT, REFERENCE)}
    with ExitStack() as stack:
        backends = {
            device: stack.enter_context(closing(Backend(f"{DEVICE}:{device}", WorkerLimits(), 1)))
            for device in dict.fromkeys(itertools.chain(hosts.values(), *devices.values()))
        }
        cases = distinct_cases(selection)
        while batch := list(itertools.islice(cases, BATCH)):
            sent = {device: runner.send(batch, backend) for device, backend in backends.items()}
            for at, case in enumerate(batch):
                plain = {host: sent[device][at].verdict(load_profile("default")) for host, device in hosts.items()}
                for name in profiles:
                    counts.cases[name, state := state_of(case, name), case.facts.op] += 1
                    for device in devices[name] if state != "not demanded" else ():
                        if plain[device.split(",")[0]].outcome == "pass":
                            verdict = sent[device][at].verdict(load_profile(name))
                            counts.tallies.setdefault((name, device), Tally()).add(verdict)


def state_of(case: ConcreteCase, name: str) -> str:
    narrowed = under_profile(case, profile := load_profile(name))
    if narrowed.level == "advisory":
        return "not demanded"
    return "too wide to count" if proves_nothing(narrowed, profile) else "demanded"


def report(counts: Counts, *, with_failures: bool) -> None:
    rows: list[Sequence[str | int]] = [("profile and device", "sound", "pass", "fail", "operators", "failing")]
    for (name, device), tally in sorted(counts.tallies.items()):
        figures = tally.passed, len(tally.failures), len(tally.tested), len(tally.failing & tally.tested)
        rows.append((f"{name} {device}", "yes" if device in SOUND[name] else "no", *figures))
        for line in tally.failures if with_failures and device in SOUND[name] else ():
            print(name, device, line)
    print(*table(rows), sep="\n")
    if high := [tally for (_, device), tally in counts.tallies.items() if "high" in device]:
        tested, failing = {op for x in high for op in x.tested}, {op for x in high for op in x.failing}
        print(f"2% high fails in {len(tested & failing)} of {len(tested)} operators; not in {sorted(tested - failing)}")
    for name in sorted({name for name, _, _ in counts.cases}):
        states, ops = Counter[str](), defaultdict[str, set[str]](set)
        for (_, state, op), count in (each for each in counts.cases.items() if each[0][0] == name):
            states[state] += count
            ops[op].add(state)
        lost = sorted(op for op in ops if "demanded" not in ops[op])
        print(f"{name}: {', '.join(f'{count:,} {state}' for state, count in states.items())}")
        print(f"  of {len(ops)} operators and patterns, these have no case that counts: {', '.join(lost) or 'none'}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--op", action="append", default=[])
    parser.add_argument("--case", action="append", default=[])
    parser.add_argument("--shard")
    parser.add_argument("--profile", action="append", choices=list(SOUND))
    parser.add_argument("--failures", action="store_true", help="list each failure of a sound device")
    given = parser.parse_args()
    chosen = Selection(given.op, ["float32"], cases=given.case, shard=given.shard)
    threadpool_limits(1, "blas")
    measure(chosen, given.profile or list(SOUND), found := Counts())
    report(found, with_failures=given.failures)
