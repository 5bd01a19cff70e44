"""Whether the profiles tf32, fp16 and bf16 pass sound devices and fail others, over the standard tier's float32 cases.

The devices are simulated, in tests/support/narrow_device.py. A wrong answer is put down to the device's host if that,
unchanged, does not pass the case under the default profile. Of the cases that share their inputs and their answer, one
is run. The devices run in forks of this process, since starting so many workers would take most of the time.
"""

import argparse
import multiprocessing
import signal
import sys
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

import onnx
from threadpoolctl import threadpool_limits

from opconform.cases.facts import Case
from opconform.cases.functions import preload
from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.common.text import table
from opconform.harness.suite import Suite
from opconform.oracle.compare import Comparison, compare
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker
from opconform.oracle.under_profile import proves_nothing, under_profile

sys.path.append(str(paths.GENERATED.parent / "tests"))
from support.narrow_device import NarrowDevice

ORT, REFERENCE = "host=onnxruntime", "host=reference"
SOUND = {
    "tf32": [f"{ORT},type=tf32,rounds=products", f"{REFERENCE},type=tf32,rounds=products,mode=truncate"],
    "fp16": [
        f"{ORT},type=float16,rounds=ends,mode=truncate",
        f"{ORT},type=float16,rounds=kernels",
        f"{REFERENCE},type=float16,rounds=nodes,sums=narrow",
        f"{REFERENCE},type=float16,rounds=kernels",
    ],
    "bf16": [f"{ORT},type=bfloat16,rounds=nodes", f"{REFERENCE},type=bfloat16,rounds=nodes,sums=narrow,mode=truncate"],
}
# For each way to be wrong, its profile and its options. It runs on both hosts, until a case of the operator catches it.
UNSOUND = {
    "tf32, given bfloat16 products": ("tf32", "type=bfloat16,rounds=products"),
    "tf32, given float16 throughout": ("tf32", "type=float16"),
    "fp16, given bfloat16": ("fp16", "type=bfloat16"),
    "fp16, given results 2% high": ("fp16", "rounds=nothing,high=0.02"),
    "bf16, given 6 bits": ("bf16", "type=6_bits"),
}
BATCH, MOST_SECONDS = 100, 60  # cases of one fork, and its processor time for any one of them


@dataclass
class Counts:
    """All that a measurement has found."""

    cases: Counter[tuple[str, str, str]] = field(default_factory=Counter)  # by profile, state and operator
    outcomes: Counter[tuple[str, str, str]] = field(default_factory=Counter)  # by profile, sound device and outcome
    failures: list[str] = field(default_factory=list)  # of the sound devices
    changed: set[tuple[str, str]] = field(default_factory=set)  # each way to be wrong, with an operator that it alters
    caught: set[tuple[str, str]] = field(default_factory=set)
    died: list[str] = field(default_factory=list)  # the cases on which a host crashed or hung

    def add(self, other: "Counts") -> None:
        self.cases += other.cases
        self.outcomes += other.outcomes
        self.failures += other.failures
        self.changed |= other.changed
        self.caught |= other.caught
        self.died += other.died


@cache
def device_of(options: str) -> Any:
    return NarrowDevice(dict(each.split("=") for each in options.split(",")))


@lru_cache(32)
def compiled(options: str, model: bytes) -> Callable[[list[Any]], list[Any]]:
    return device_of(options).compile(onnx.ModelProto.FromString(model))


def tried(options: str, case: ConcreteCase, profile: str) -> Comparison | None:
    """None if the device declines the case."""
    feeds = [x.copy() if hasattr(x, "copy") else x for x in case.solution.feeds]
    try:
        got = compiled(options, case.model)(feeds)
    except Exception:
        return None
    return compare(case.solution, got, load_profile(profile).classes[case.solution.accuracy])


def measure_case(case: ConcreteCase, counts: Counts) -> None:
    @cache
    def host_is_right(host: str) -> bool:
        found = tried(f"{host},rounds=nothing", case, "default")
        return found is not None and not found.kind

    for name, devices in SOUND.items():
        narrowed, op = under_profile(case, profile := load_profile(name)), case.facts.op
        if narrowed.level == "advisory":
            counts.cases[name, "not demanded", op] += 1
            continue
        counts.cases[name, "too wide to count" if proves_nothing(narrowed, profile) else "demanded", op] += 1
        for device in devices:
            if (found := tried(device, narrowed, name)) is None or not found.kind:
                outcome = "declined" if found is None else "pass"
            elif (outcome := "fail" if host_is_right(device.split(",")[0]) else "host's fault") == "fail":
                counts.failures.append(f"{name} {device} {case.id}: {' '.join([found.problem, *found.details[:1]])}")
            counts.outcomes[name, device, outcome] += 1
        ways = [way for way, (its, _) in UNSOUND.items() if its == name and (way, op) not in counts.caught]
        for way in () if case.facts.is_graph else ways:
            if host := next(filter(host_is_right, (ORT, REFERENCE)), None):
                options = f"{host},{UNSOUND[way][1]}"
                if (found := tried(options, case, "default")) and found.kind:
                    counts.changed.add((way, op))
                    if (found := tried(options, narrowed, name)) and found.kind:
                        counts.caught.add((way, op))


def measure(cases: Sequence[Case], counts: Counts) -> None:
    """Measures the cases in a fork. If that dies, each half gets another."""

    def in_fork() -> None:
        found, maker = Counts(caught=counts.caught), CaseMaker()
        for case in map(maker.make, cases):
            signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
            if case.solution.has_float32:
                measure_case(case, found)
        theirs.send(found)

    ours, theirs = multiprocessing.Pipe(duplex=False)
    (fork := multiprocessing.get_context("fork").Process(target=in_fork)).start()
    theirs.close()
    try:
        counts.add(ours.recv())
    except EOFError:
        counts.died += [str(case.id) for case in cases if len(cases) == 1]
        for half in (cases[: len(cases) // 2], cases[len(cases) // 2 :]) if len(cases) > 1 else ():
            measure(half, counts)
    fork.join()


def distinct_cases(selection: Selection) -> list[Case]:
    with closing(Suite(paths.GENERATED, selection)) as suite:
        plain = (case for case in suite.cases() if not (case.facts.spelling or case.facts.violation))
        required = (case for case in plain if case.level == "required")
        return list({(case.model_def.answer_key, case.values): case for case in required}.values())


def warm_up() -> None:
    """Imports what the forks need, so that each does not."""
    import onnxruntime  # only now, since its adapter has to switch its telemetry off first

    warnings.simplefilter("ignore")
    threadpool_limits(1, "blas")
    preload()
    onnxruntime.set_default_logger_severity(4)  # it would print each refusal
    device_of(f"{ORT},rounds=nothing")
    for case in distinct_cases(Selection(cases=["Relu-14/float32/ordinary"])):
        tried(f"{REFERENCE},rounds=nothing", CaseMaker().make(case), "default")


def listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(names)) or "none"


def report(counts: Counts) -> None:
    outcomes = ("pass", "fail", "host's fault", "declined")
    rows = [[f"{n} {d}", *(counts.outcomes[n, d, each] for each in outcomes)] for n in SOUND for d in SOUND[n]]
    print(*counts.failures, *table([("profile and sound device", *outcomes), *rows]), sep="\n")
    print(f"left out, since a host died: {listed(counts.died)}")
    for way in UNSOUND:
        changed, caught = ({op for its, op in each if its == way} for each in (counts.changed, counts.caught))
        print(f"{way}: fails in {len(caught)} of the {len(changed)} operators in which `default` would fail it")
        print(f"  not in: {listed(changed - caught)}")
    for name in SOUND:
        states, ops, kept = Counter[str](), set[str](), set[str]()
        for (_, state, op), count in (each for each in counts.cases.items() if each[0][0] == name):
            states[state] += count
            ops.add(op)
            kept |= {op} if state == "demanded" else set()
        print(f"{name}: {', '.join(f'{count:,} {state}' for state, count in states.items())}")
        print(f"  of {len(ops)} operators and patterns, these have no case that counts: {listed(ops - kept)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--op", action="append", default=[])
    parser.add_argument("--case", action="append", default=[])
    parser.add_argument("--shard")
    given, total = parser.parse_args(), Counts()
    chosen = distinct_cases(Selection(given.op, ["float32"], cases=given.case, shard=given.shard))
    warm_up()
    for start in range(0, len(chosen), BATCH):
        measure(chosen[start : start + BATCH], total)
    report(total)
