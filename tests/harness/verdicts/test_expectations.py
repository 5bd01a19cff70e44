import pytest

from opconform.cases.selecting.selector import Selector
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.harness.verdicts.known_faults import KnownFaults, load_expectations

FAULT = """
    backend: isinf_ignores_detect
    faults:
      - name: ignores-detect
        outcome: fail
        versions: any
        where:
          - {op: IsInf, attributes: {detect_negative: 0}}
          - {op: IsInf, attributes: {detect_positive: 0}}
        does: It ignores the attributes.
        standard: They choose the infinities.
    """
NARROW = """
    backend: isinf_ignores_detect
    faults:
      - name: ignores-detect
        outcome: fail
        versions: any
        where: {op: IsInf, when: isinf(X) and not expected}
        wrong: isinf(X)
        does: It ignores the attributes.
        standard: They choose the infinities.
    """
SHARED = """
    backend: isinf_ignores_detect
    shared_with:
      tvm-llvm:
        - isinf-ignores-detect
    """


@pytest.fixture
def with_expectations(run, planted, write):
    def call(text, *flags, backend="isinf_ignores_detect"):
        return run("--backend", planted(backend), "--expectations", write("known.yaml", text), "--op=IsInf", *flags)

    return call


def test_a_known_fault_keeps_its_outcome_and_the_run_green(with_expectations):
    done = with_expectations(FAULT)
    assert done.status == 0
    assert {v.get("expectation") for v in done.verdicts if v["outcome"] == "fail"} == {"ignores-detect"}


@pytest.mark.parametrize(
    ("old", "new"),
    [("detect_positive: 0", "detect_positive: 1"), ("outcome: fail", "outcome: crash"), ("any", '"<0.5"')],
)
def test_it_excuses_nothing_that_it_does_not_describe(with_expectations, old, new):
    assert with_expectations(FAULT.replace(old, new)).status == 1


def test_one_that_no_longer_matches_is_reported(with_expectations):
    fixed = FAULT.replace("isinf_ignores_detect", "honest")
    done = with_expectations(fixed, backend="honest")
    assert done.status == 0
    assert "no longer matches: ignores-detect" in done.stdout
    assert "no longer" not in with_expectations(fixed, "--tier=smoke", backend="honest").stdout


def test_one_of_the_full_tier_is_missed_only_there(with_expectations):
    of_full = FAULT.replace("versions: any", "versions: any\n        tier: full")
    assert with_expectations(of_full).status == 0
    fixed = of_full.replace("isinf_ignores_detect", "honest")
    assert "no longer" not in with_expectations(fixed, backend="honest").stdout
    done = with_expectations(fixed, "--tier=full", "--case=IsInf-*", backend="honest")
    assert "no longer matches: ignores-detect" in done.stdout


def test_a_file_for_another_backend_is_pointed_out(with_expectations):
    done = with_expectations(FAULT.replace("ignores_detect", "ignore_detect"))
    assert "did you mean 'isinf_ignores_detect'" in done.stdout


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
    ("selector", "inside", "outside"),
    [
        ({"version": 7}, "Add-7/float32/ordinary", "Add-13/float32/ordinary"),
        ({"opset": 9}, "Add-7/float32/opset=9/ordinary", "Add-7/float32/ordinary"),
        ({"dtype": "double"}, "Add-7/float64/nan", "Add-7/float32/nan"),
        ({"types": {"T": "int32"}}, "Add-7/int32/simple", "Add-7/int64/simple"),
        ({"values": "extremes"}, "Add-7/int32/extremes.defined", "Add-7/int32/simple"),
        ({"attributes": {"B": 2}}, "Add-7/float32/B=2/ordinary", "Add-7/float32/B=1/ordinary"),
        ({"attributes": {"min": None}}, "Clip-13/float32/without=min/ordinary", "Clip-13/float32/ordinary"),
        ({"scenario": "crossed"}, "Clip-13/float32/crossed/ordinary", "Clip-13/float32/ordinary"),
        ({"rank": 0}, "Add-7/float32/A:scalar/ordinary", "Add-7/float32/B:scalar/ordinary"),
        ({"empty": True}, "Add-7/float32/A:2x0x3/B:2x0x3/ordinary", "Add-7/float32/ordinary"),
        ({"broadcast": True}, "Add-7/float32/B=2/ordinary", "Add-7/float32/ordinary"),
        ({"symbolic": True}, "Add-7/float32/symbolic=all/ordinary", "Add-7/float32/ordinary"),
        ({"constant": "all"}, "Add-7/float32/constant=A,B/ordinary", "Add-7/float32/constant=A/ordinary"),
        ({"constant": "A"}, "Add-7/float32/constant=A/ordinary", "Add-7/float32/constant=B/ordinary"),
        ({"runtime": "min"}, "Clip-13/float32/runtime=min/ordinary", "Clip-13/float32/ordinary"),
        ({"present": "max"}, "Clip-13/float32/ordinary", "Clip-13/float32/without=max/ordinary"),
        ({"blank": True}, "Clip-13/float32/without=max/blank=inputs/ordinary", "Clip-13/float32/without=max/ordinary"),
        ({"when": "A == nan"}, "Add-7/float32/nan", "Add-7/float32/infinities"),
        ({"when": "isinf(expected) and isfinite(second)"}, "Add-7/float32/extremes", "Add-7/float32/ordinary"),
        ({"when": "matters(max=None)"}, "Clip-13/float32/ordinary", "Clip-13/float32/without=max/ordinary"),
        ({"id": "Add-*/int32"}, "Add-7/int32/simple", "Add-7/uint32/simple"),
        ({"op": "Add", "unless": {"version": 7}}, "Add-13/float32/ordinary", "Add-7/float32/ordinary"),
    ],
)
def test_a_selector_tells_two_cases_apart(cases, selector, inside, outside):
    selects = Selector.model_validate(selector).selects
    assert [selects(case) for each in (inside, outside) for case in cases(cases=[each])] == [True, False]


def test_an_entry_that_selects_a_passing_case_is_reported(with_expectations):
    done = with_expectations(FAULT, "--case=IsInf-20/float32")
    assert done.status == 0
    assert "wider than its fault: ignores-detect" in done.stdout
    assert "wider" not in with_expectations(NARROW, "--case=IsInf-20/float32").stdout


def test_a_resumed_run_excuses_what_the_first_did_and_no_more(opconform, planted, write, tmp_path):
    def twice(text, name):
        flags = "--backend", planted("isinf_ignores_detect"), "--expectations", write(f"{name}.yaml", text)
        flags += "--case=IsInf-20/float32", f"--results={tmp_path / name}.jsonl"
        return [opconform("run", *flags, *more).status for more in ((), ("--resume",))]

    assert twice(NARROW, "described") == [0, 0]
    assert twice(NARROW.replace("wrong: isinf(X)", "wrong: X == inf"), "half") == [1, 1]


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
    assert list(known.stale(whole_suite=True)) == ["ignores-detect (0 cases that it selects now pass)"] * applies
    assert KnownFaults(faults, "1.0").faults == []  # as for a board, of which neither is known
