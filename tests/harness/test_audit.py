"""The shipped expectations excuse their own faults and nothing else. `make expectations` checks every case."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from opconform.backends.worker.wire import pack, unpack
from opconform.cases.selecting.filters import Selection
from opconform.cases.values import each_tensor
from opconform.common import paths
from opconform.harness import audit, runner
from opconform.harness.execution.replies import Reply
from opconform.harness.session import suite_session
from opconform.harness.settings import Settings
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.harness.verdicts.matching import KnownFaults
from opconform.oracle.profiles import load_profile
from opconform.oracle.row_cases import CaseMaker

from support.expectation_samples import FAULT, NARROW

PROFILE = load_profile("default")
BACKENDS = ["onnxruntime", "reference", "tvm-llvm", "tvm-llvm:optimize=on"]
AVX2, VNNI = ["sse2", "avx2"], ["sse2", "avx2", "avx512_vnni"]


def shipped(backend):
    return load_expectations([paths.EXPECTATIONS / backend])[backend]


def answered(case, outputs):
    """The verdict on a backend that returns these."""
    return runner.judge(case, "planted", Reply.returning(pack(outputs)), PROFILE)


def noise(x):
    numbers = np.random.default_rng(0).uniform(5, 100, x.shape)
    return np.full(x.shape, "noise", object) if x.dtype.kind == "O" else np.asarray(numbers).astype(x.dtype)


@pytest.fixture(scope="module", params=BACKENDS)
def audited(request):
    """A backend's known faults, and its verdicts on a spread of their cases for each operator: two on slow TVM."""
    backend = request.param
    selection = Selection(cases=["pattern.*"] if "optimize=on" in backend else ())
    with suite_session(selection, Settings([backend])) as (suite, session):
        verdicts = audit.verdicts(session, suite.cases(), 2 if "tvm" in backend else 8)
        return session.assessor.known[backend], list(verdicts)


@pytest.mark.slow
def test_every_selected_case_fails_as_described(audited):
    known, verdicts = audited
    assert any(verdict.standing.expectation for verdict in verdicts)
    assert [words for verdict in verdicts if (words := audit.problem(verdict, known))] == []


@pytest.mark.slow
def test_noise_in_place_of_the_known_wrong_answer_is_not_excused(audited):
    known, verdicts = audited
    excused = defaultdict(list)
    for verdict in verdicts:
        is_wrong_answer = verdict.outcome == "fail" and not verdict.case.facts.violation  # there any answer is wrong
        got = unpack(verdict.got) if is_wrong_answer else None
        if got and all(isinstance(x, np.ndarray) and x.size > 8 and x.dtype != bool for x in got):
            planted = answered(verdict.case, [each_tensor(noise, x) for x in got])
            planted = replace(planted, blame=verdict.blame)
            excused[verdict.standing.expectation].append(bool(known.shown_by(planted)))
    assert excused
    assert [name for name, each in excused.items() if any(each)] == []


@pytest.mark.parametrize("backend", sorted(folder.name for folder in paths.EXPECTATIONS.glob("*/")))
def test_a_shipped_entry_that_covers_wrong_values_says_which(backend):
    def covers_any_values(fault):
        if fault.where and all(selector.invalid or selector.breaks for selector in fault.where):
            return False  # the fault is that it answers at all
        return not fault.wrong and re.search(fault.message, "wrong value at 2 of 6 elements")

    assert [fault.name for fault in shipped(backend) if "fail" in fault.outcome and covers_any_values(fault)] == []


@pytest.mark.parametrize("values", ["masked", "infinities"])
def test_a_planted_hardmax_fault_is_not_taken_for_tvms_own(cases, values):
    (case,) = map(CaseMaker().make, cases(cases=[f"Hardmax-13/float32/{values}"]))
    solution, known = case.solution, KnownFaults(shipped("tvm-llvm"), "0.27.0")
    every_maximum = solution.inputs["input"] == solution.inputs["input"].max(axis=-1, keepdims=True)
    verdict = answered(case, [every_maximum.astype(np.float32)])
    assert verdict.outcome == "fail"
    assert known.match(verdict) is None


def test_saturation_in_16_bits_is_excused_only_as_itself_and_only_without_vnni(cases):
    (case,) = map(CaseMaker().make, cases(cases=["MatMulInteger-10/uint8,int8/extremes"]))
    solution = case.solution
    right = solution.answer.outputs["Y"].array
    products = solution.inputs["A"].astype(np.int32)[:, :, None] * solution.inputs["B"].astype(np.int32)
    pairs = np.add.reduceat(products, range(0, products.shape[1], 2), axis=1)
    saturated = (right + (pairs.clip(-32768, 32767) - pairs).sum(axis=1)).astype(np.int32)

    def excuse(output, features):
        verdict = answered(case, [output])
        assert verdict.outcome == "fail"
        return KnownFaults(shipped("onnxruntime"), "1.32.0", features=features).match(verdict)

    assert excuse(saturated, AVX2).name == "quantized-matmul-saturates-pairs-in-int16"
    assert excuse(saturated, VNNI) is None
    assert excuse(np.zeros_like(right), AVX2) is None


@pytest.mark.slow
@pytest.mark.parametrize(("entry", "status"), [(NARROW, 0), (FAULT, 1)], ids=["narrow", "too wide"])
def test_the_command_names_a_selected_case_that_passes(command, planted, write, entry, status):
    flags = ["--backend", planted("isinf_ignores_detect"), "--expectations", write("known.yaml", entry)]
    done = command("opconform.harness.audit", *flags, "--case=IsInf-20/float32")
    assert (done.status, "but is selected by ignores-detect" in done.stdout) == (status, bool(status))
    assert re.search(r"problems in [1-9]\d* verdicts", done.stdout)
