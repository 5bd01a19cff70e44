"""The generated tests are an ordinary pytest suite, and whatever pytest does with them the results stay true."""

import re

import pytest

from opconform.generator import output
from opconform.generator.generate import generate

pytestmark = pytest.mark.slow

# Neg, wrong on int8. It writes each call to a diary, and `misbehave` may do more.
BACKEND = """
import time
from pathlib import Path
from types import SimpleNamespace

def misbehave(dtype, earlier):
    return {misbehave}

def run(inputs):
    diary, dtype = Path("diary"), str(inputs[0].dtype)
    earlier = diary.read_text().split().count(dtype) if diary.exists() else 0
    with diary.open("a") as file:
        print(dtype, file=file)
    return [inputs[0] if misbehave(dtype, earlier) else -inputs[0]]

def prepare(model, device):
    return SimpleNamespace(run=run)
"""
DTYPES = ["float32", "int32", "int8"]
CASES = [f"--case=Neg-13/{dtype}/ordinary" for dtype in DTYPES]


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("unused"), ops=["Neg", "Not"], holders=False).files


@pytest.fixture
def project(generated, command, write, tmp_path):
    """Runs pytest in a user's project, which has its own conftest.py above the generated tests."""
    output.write(tmp_path / "suite", generated)
    write("pytest.ini", "")

    def call(*flags, conftest="", misbehave="dtype == 'int8'", cases=CASES):
        write("conftest.py", f"import pytest\n{conftest}")
        write("mine.py", BACKEND.format(misbehave=misbehave))
        (tmp_path / "diary").write_text("")
        done = command("pytest", "suite", "-q", "--backend=mine.py", *cases, *flags, results=True)
        done.diary = (tmp_path / "diary").read_text().split()
        done.counts = {
            word: int(n) for n, word in re.findall(r"(\d+) ([a-z]+)", done.stdout.strip().rpartition("\n")[2])
        }
        done.by_dtype = [(verdict["types"]["T"], verdict["outcome"]) for verdict in done.verdicts]
        return done

    return call


def marks(**by_dtype):
    lines = [f"if '/{dtype}/' in item.name: item.add_marker(pytest.mark.{mark})" for dtype, mark in by_dtype.items()]
    return "def pytest_collection_modifyitems(items):\n    for item in items:\n        " + "\n        ".join(lines)


def test_reports_count_the_failures_and_lf_runs_only_those(project, tmp_path):
    done = project("--html=report.html")
    assert (done.status, done.counts) == (1, {"failed": 1, "passed": 2})
    assert "pytest" not in done.provenance["selection"]
    assert "harness/" not in done.stdout
    assert re.findall(r"(\d+) (Failed|Passed),", (tmp_path / "report.html").read_text()) == [
        ("1", "Failed"),
        ("2", "Passed"),
    ]
    again = project("--lf")
    assert (again.diary, again.by_dtype) == (["int8"], [("int8", "fail")])
    assert (again.provenance["planned"], again.provenance["selection"]["pytest"]) == (1, True)


def test_modules_rendered_for_the_run_have_the_users_fixtures_and_lf(project, write):
    spec = "op: Neg\nversions: [13]\nreference: numpy.negative\naccuracy: exact\ninputs:\n  X: {shape: [3]}"
    write("specs/neg.yaml", spec)
    cases = [*CASES, *(case.replace("=", "=user.") for case in CASES), "--specs=specs"]
    fixture = "@pytest.fixture(autouse=True)\ndef no_int32(case):\n    if 'int32' in case.id: pytest.skip()"
    assert project(conftest=fixture, cases=cases).counts == {"failed": 2, "passed": 2, "skipped": 2}
    assert project("--lf", conftest=fixture, cases=cases).diary == ["int8", "int8"]


def test_a_run_that_ignores_a_module_says_that_it_was_narrowed(project):
    done = project("--ignore=suite/logical", cases=[CASES[0], "--case=Not-1/bool/ordinary"])
    assert (done.diary, done.provenance["selection"]["pytest"]) == (["float32"], True)


def test_a_case_that_a_mark_holds_back_is_not_sent(project):
    done = project(conftest=marks(int8="skip()", int32="xfail(run=False)", float32="skipif(False, reason='no')"))
    assert (done.status, done.counts) == (0, {"passed": 1, "skipped": 1, "xfailed": 1})
    assert (done.diary, done.by_dtype) == (["float32"], [("float32", "pass")])
    assert (done.provenance["planned"], done.provenance["selection"]["pytest"]) == (1, True)
    assert "one at a time" not in done.stdout


def test_an_xfail_mark_excuses_the_test_and_not_the_verdict(project):
    done = project(conftest=marks(int8="xfail()", int32="xfail()"))
    assert (done.status, done.counts) == (0, {"passed": 1, "xfailed": 1, "xpassed": 1})
    assert [(v["outcome"], v.get("expectation")) for v in done.verdicts if "/int8/" in v["id"]] == [("fail", None)]
    assert "a mark or a rerun excused" in done.stdout


NOTE = "def note(word):\n    with open('diary', 'a') as file: print(word, file=file)\n"


@pytest.mark.parametrize(
    "conftest",
    [
        "def pytest_runtest_setup(item):\n    note('up')\n    if '/int8/' in item.name: pytest.skip()\n"
        "def pytest_runtest_teardown(): note('down')",
        "@pytest.fixture(autouse=True)\ndef board(request, case):\n    note('up')\n"
        "    request.addfinalizer(lambda: note('down'))\n    if '/int8/' in case.id: pytest.skip()",
    ],
    ids=["hooks", "fixture"],
)
def test_a_case_runs_between_its_setup_and_its_teardown(project, conftest):
    done = project(conftest=NOTE + conftest)
    assert " ".join(done.diary) == "up float32 down up int32 down up down"
    assert (done.status, done.provenance["planned"], len(done.verdicts)) == (0, 3, 2)
    assert "partial: 1 of 3 cases have no verdict" in done.stdout


def test_cases_go_ahead_once_a_lasting_fixture_is_set_up(project):
    fixture = (
        "@pytest.fixture(autouse=True, scope='session')\ndef board():\n    note('up')\n    yield\n    note('down')"
    )
    done = project(conftest=NOTE + fixture)
    assert done.diary == ["up", *DTYPES, "down"]
    assert "one at a time" not in done.stdout


@pytest.mark.parametrize("flags", [[], ["-n1"]], ids=["alone", "xdist"])
def test_a_rerun_runs_again_and_the_fault_stays_in_the_results(project, flags):
    done = project("--reruns=2", *flags, misbehave="dtype == 'int8' and earlier == 0 or dtype == 'int32'")
    assert done.counts == {"passed": 2, "failed": 1, "rerun": 3}
    assert sorted(done.diary) == ["float32", *["int32"] * 3, *["int8"] * 2]
    assert done.by_dtype == [("float32", "pass"), ("int32", "fail"), ("int8", "fail")]


def test_a_case_that_several_tests_run_has_its_worst_verdict(project):
    fixture = "@pytest.fixture(autouse=True, scope='session', params=[1, 2, 3])\ndef clock(): pass"
    done = project(conftest=fixture, misbehave="dtype == 'int8' and earlier == 1")
    assert done.counts == {"passed": 8, "failed": 1}
    assert done.by_dtype == [("float32", "pass"), ("int32", "pass"), ("int8", "fail")]
    assert done.provenance["planned"] == 3


@pytest.mark.parametrize(
    ("flags", "conftest"),
    [(["--timeout=2"], ""), (["--timeout-method=thread"], marks(float32="timeout(2)"))],
    ids=["flag", "mark"],
)
def test_pytest_timeout_stops_a_hang_and_no_other_case(project, flags, conftest):
    done = project(*flags, conftest=conftest, misbehave="dtype == 'float32' and time.sleep(20)")
    assert done.counts == {"failed": 1, "passed": 2}
    assert done.by_dtype == [("float32", "timeout"), ("int32", "pass"), ("int8", "pass")]


def test_setup_only_sends_nothing_and_writes_nothing(project):
    done = project("--setup-only")
    assert (done.status, done.diary, done.provenance) == (0, [], None)


def test_a_second_folder_of_generated_tests_is_refused(project, generated, tmp_path):
    output.write(tmp_path / "second", generated)
    done = project("second")
    assert done.status >= 2
    assert "run one folder at a time" in done.output


def test_progress_takes_the_place_of_the_dots_and_of_most_failures(run_pytest, planted):
    backend = f"--backend={planted('specials_to_zero')}"
    done = run_pytest("--progress", "--case=Neg-*/float32", backend, env={"CI": "true"})  # where pytest says the most
    failed = sum(each.get("unexpected", False) for each in done.verdicts)
    assert (done.status, done.stdout.count("rerun:"), "%]" in done.stdout) == (1, 2, False)
    assert f"... and {failed - 2} more" in done.stdout
    assert done.stdout.splitlines()[-1].startswith(f"{failed} failed")
    assert len(done.stdout.splitlines()) < 30
