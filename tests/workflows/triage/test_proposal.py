"""`triage --propose-refusals` lists the errors that read like refusals, and never changes what a user wrote."""

import pytest

from opconform.harness.verdicts.reader import ResultsReader
from opconform.harness.verdicts.refusals import load_refusals

from support.synthetic_runs import HOSTILE, call, verdict, write_run

REFUSALS = [
    'E: reading "x" Tensor { dim: [3] }\n\nCaused by:\n    Unknown DatumType Bfloat16',
    'E: Translating node #4 "Y" Unimplemented(Neg) ToTyped\n\nCaused by:\n    Cannot be typed.',
    "error: /io/a.cpp:819: error: (-213) unsupported datatype 'STRING' in function 'parse'",
    "RuntimeError: Neg: attribute 'spatial' is not supported",
    f"RuntimeError: unsupported {HOSTILE}",
]
ERRORS = [
    "IndexError: index out of range",
    "TypeError: unsupported operand type(s) for +: 'int' and 'str'",
    "TypeError: 'tuple' object does not support item assignment",
    "TypeError: unsupported",
    "error: (-215:Assertion failed) !empty() in function 'forward'",
]


@pytest.fixture
def propose(tmp_path):
    def one(messages, **fields):
        fields = {"outcome": "error", "stage": "load", "unexpected": True} | fields
        write_run(tmp_path / "r", [verdict(f"x{n}", message=each, **fields) for n, each in enumerate(messages)])
        return call(tmp_path, "triage", "r", "--propose-refusals=refusals.yaml")

    return one


def outcomes(folder):
    return [each["outcome"] for each in ResultsReader(folder / "r", refusals=load_refusals([folder / "refusals.yaml"]))]


def test_the_proposal_turns_the_refusals_and_only_those(propose, tmp_path):
    assert "5 entries make refusals of 5 errors" in propose(REFUSALS + ERRORS).stdout
    assert outcomes(tmp_path) == ["unsupported"] * 5 + ["error"] * len(ERRORS)


def test_one_entry_serves_the_types_that_were_seen(propose, tmp_path):
    propose([f"E: no kernel for Neg on {each}" for each in ("int8", "float16", "F64")])
    assert (
        (tmp_path / "refusals.yaml")
        .read_text()
        .endswith("  - message: '^E: no kernel for Neg on (F64|float16|int8)\\b'\n")
    )


def test_an_entry_is_no_wider_than_what_was_seen(propose, tmp_path):
    seen = [
        'TractError: Evaluating #1 "Y" Neg\n\nCaused by:\n    Neg does not support F64',
        "E: int8 is not supported",
        "NotImplementedError: rank 7",
        "Neg: no kernel for int4",
        "no support for 5 axes",
    ]
    others = [
        "TypeError: 'tuple' object does not support item assignment",
        "TypeError: Neg does not support F64",
        "TractError: Neg does not support F32",
        "TractError: Neg does not support F64x2",
        "TractError: Cache does not support F64",
        "TractError: IsNeg does not support F64",
        "E: uint8 is not supported",
        "E: the cache is corrupt, since int8 is not supported",
    ]
    propose(seen)
    write_run(tmp_path / "r", [verdict(f"x{n}", "error", stage="run", message=m) for n, m in enumerate(seen + others)])
    assert outcomes(tmp_path) == ["unsupported"] * len(seen) + ["error"] * len(others)


def test_more_names_than_one_expression_holds_get_several_entries(propose, tmp_path):
    assert "2 entries make" in propose([f"E: no kernel for float8_of_kind_{n}" for n in range(150)]).stdout
    assert outcomes(tmp_path) == ["unsupported"] * 150


def test_a_crash_is_not_proposed_and_an_empty_file_can_be_added_to(propose, tmp_path):
    assert "no error reads like a refusal" in propose(REFUSALS, outcome="crash").stdout
    assert outcomes(tmp_path) == ["crash"] * 5
    propose(REFUSALS)
    assert outcomes(tmp_path) == ["unsupported"] * 5


@pytest.mark.parametrize(
    "mine", [b"# mine\r\nrefusals:\r\n- message: DatumType  # why", b"refusals:\n    - {message: DatumType}\n"]
)
def test_it_adds_only_what_a_file_lacks(propose, tmp_path, mine):
    (file := tmp_path / "refusals.yaml").write_bytes(mine)
    assert "4 more entries" in propose(REFUSALS).stdout
    assert (after := file.read_bytes()).startswith(mine)
    assert outcomes(tmp_path) == ["unsupported"] * 5
    assert "no further error" in propose(REFUSALS).stdout
    assert file.read_bytes() == after


@pytest.mark.parametrize(
    ("mine", "words"),
    [
        ("refusals: [{message: abc}]\n", "have to come last"),
        ("refusals:\n  - message: abc\nformat: 1\n", "have to come last"),
        ("backend: other\nrefusals: []\n", "is for the backend other"),
        ("my: notes\n", "unknown key 'my'"),
    ],
)
def test_a_file_that_it_cannot_add_to_is_left_alone(propose, write, mine, words):
    file = write("refusals.yaml", mine)
    done = propose(REFUSALS)
    assert (done.status, words in done.stderr, file.read_text()) == (2, True, mine)
