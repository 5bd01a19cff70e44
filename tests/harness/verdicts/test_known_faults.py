"""Reading files of expectations, and which backends their entries apply to."""

import pytest

from opconform.common import paths
from opconform.common.errors import UserError
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.harness.verdicts.matching import KnownFaults

from support.expectation_samples import FAULT, SHARED


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("does: It ignores the attributes.", "", ":3: say what the backend `does`"),
        ("outcome: fail", "outcome: error", ":3: an expected error needs its `stage` and `message`"),
        ("op: IsInf, attributes: {detect_positive: 0}", "", ":3: say `where`"),
        ("op: IsInf", "op: IsInff", ":7: unknown operator 'IsInff'; did you mean 'IsInf'"),
        ("detect_positive", "detect_postive", ":8: unknown attribute 'detect_postive'; did you mean 'detect_positive'"),
        ("op: IsInf", "op: IsInf, dtype: flot16", ":7: unknown dtype 'flot16'; did you mean 'float16'"),
        ("op: IsInf", "op: IsInf, when: x > 0", ":7: unknown name 'x'; did you mean 'X'"),
        ("op: IsInf", "op: IsInf, when: got", ":7: `when` chooses cases before they run"),
        (
            "versions: any",
            "versions: any\n        wrong: isinff(X)",
            ":6: unknown function 'isinff'; did you mean 'isinf'",
        ),
        ("versions: any", "versions: any\n        wrong: got == expectd", ":6: unknown name 'expectd'"),
        ("versions: any", "versions: any\n        wrong: got = 0", ":6: not a condition"),
        ("versions: any", "versions: any\n        wrong: X.real", ":6: a condition cannot hold `X.real`"),
        ("versions: any", "versions: any\n        wrong: X & got", ":6: a condition cannot hold Python's BitAnd"),
        ("outcome: fail", "outcome: crash\n        wrong: got", ":5: `wrong` describes a wrong answer"),
        ("versions: any", "versions: any\n        libraries: {numpy: new}", ":6: 'new' is not a range"),
        ("versions: any", "versions: any\n        processor: {has: AVX-2}", ":6: 'AVX-2' is not an instruction set"),
        ("versions: any", "versions: new", ":5: 'new' is not a range of versions"),
        ("faults:", "format: 2\n    faults:", ":2: this file has format 2"),
    ],
)
def test_a_bad_entry_is_refused_with_its_line(write, old, new, message):
    with pytest.raises(UserError, match=f"known.yaml{message}"):
        load_expectations([write("known.yaml", FAULT.replace(old, new))])


def test_a_shared_fault_applies_as_the_other_backend_describes_it(write, cases):
    (fault,) = load_expectations([write("known.yaml", SHARED)])["isinf_ignores_detect"]
    assert fault in load_expectations([paths.EXPECTATIONS / "tvm-llvm"])["tvm-llvm"]

    def excuse(case_id, version):
        (case,) = cases(cases=[case_id])
        return KnownFaults([fault], version).must_fail(case)

    assert excuse("IsInf-10/float32/detect_negative=0/specials", "0.27") == [fault]
    assert excuse("IsInf-10/float32/detect_negative=0/specials", "0.26") == []
    assert excuse("IsInf-10/float32/specials", "0.27") == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("- isinf-ignores", "- isinf-ignore", ":4: unknown fault of tvm-llvm .*did you mean 'isinf-ignores-detect'"),
        ("tvm-llvm", "tvm-lvm", ":3: unknown backend 'tvm-lvm'; did you mean 'tvm-llvm'"),
    ],
)
def test_sharing_what_does_not_exist_is_refused_with_its_line(write, old, new, message):
    with pytest.raises(UserError, match=f"known.yaml{message}"):
        load_expectations([write("known.yaml", SHARED.replace(old, new))])


@pytest.mark.parametrize(
    ("line", "applies"),
    [
        ("processor: {has: avx2}", True),
        ("processor: {has: [avx2, avx512f]}", False),
        ("processor: {has: avx2, lacks: avx_vnni}", False),
        ("processor: {lacks: avx512_vnni}", True),
        ("libraries: {ML-Dtypes: '<0.7'}", True),
        ("libraries: {ml_dtypes: '>=0.7'}", False),
        ("libraries: {absent: any}", False),
    ],
)
def test_an_entry_may_depend_on_the_processor_and_on_libraries(write, line, applies):
    text = FAULT.replace("versions: any", f"versions: any\n        {line}")
    (faults,) = load_expectations([write("known.yaml", text)]).values()
    known = KnownFaults(faults, "1.0", libraries={"ml_dtypes": "0.6.0"}, features=["avx2", "avx_vnni"])
    assert bool(known.faults) == applies
    assert ("ignores-detect" in known.stale(whole_suite=True)) == applies
    assert KnownFaults(faults, "1.0").faults == []  # as for a board, of which neither is known
