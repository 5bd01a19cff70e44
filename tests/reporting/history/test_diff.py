"""Comparing two runs: which changes are the backend's, which are the suite's, and how they are told."""

import json
import re
from html import unescape

import pytest
from markdown_it import MarkdownIt

from opconform.common.errors import UserError
from opconform.common.text import printable
from opconform.reporting.history.changelog import STYLES, describe_changes
from opconform.reporting.history.diff import compare_runs
from opconform.reporting.history.run import Run

from support.synthetic_runs import HOSTILE, call, verdict, write_run


def compare_files(old, new, *pair):
    return compare_runs(Run(old), Run(new), *pair)


@pytest.fixture
def compare(tmp_path):
    def call(old, new, before=None, pair=(), **after):
        files = write_run(tmp_path / "old", old, **(before or {})), write_run(tmp_path / "new", new, **after)
        return compare_files(*files, *pair)

    return call


def counts(changes):
    (backend,) = changes.backends
    return backend.counts


def test_a_backend_that_breaks_and_is_mended(tmp_path):
    write_run(tmp_path / "good.jsonl", [verdict("ordinary")])
    write_run(tmp_path / "bad.jsonl", [verdict("ordinary", "fail", message="wrong value at 1 of 3 elements")])
    broken = call(tmp_path, "diff", "good.jsonl", "bad.jsonl")
    assert broken.status == 1
    assert broken.stdout.startswith("1 regression and 0 fixes in 1 verdict compared\n")
    assert "Neg: pass to fail, 1 case\n      Neg-13/float32/ordinary: wrong value at " in broken.stdout
    mended = call(tmp_path, "diff", "bad.jsonl", "good.jsonl", "--format=markdown")
    assert mended.status == 0
    assert "### Fixes: 1\n\n- `Neg`: fail to pass, 1 case\n  - `Neg-13/float32/ordinary`\n" in mended.stdout


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        *(("pass", worse, "regression") for worse in ("fail", "error", "crash", "timeout", "unsupported")),
        ("unsupported", "fail", "regression"),
        ("unsupported", "pass", "fix"),
        ("crash", "pass", "fix"),
        ("fail", "unsupported", "fix"),
        ("fail", "crash", "changed"),
        ("fail", "fail", None),
        ("pass", "not_run", None),
        ("not_run", "fail", None),
    ],
)
def test_what_a_change_of_outcome_is(compare, old, new, kind):
    assert counts(compare([verdict("a", old)], [verdict("a", new)])) == ({kind: 1} if kind else {})
    advisory = compare([verdict("a", old, level="advisory")], [verdict("a", new, level="advisory")])
    assert counts(advisory) == ({"advisory": 1} if kind else {})


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ({"digest": "1"}, {"digest": "2"}, "altered"),
        ({"level": "advisory"}, {}, "relevelled"),
        ({"returned": "1"}, {"returned": "1"}, "rejudged"),
        ({"outcome": "unsupported", "message": "no"}, {"outcome": "error", "message": "no"}, "rejudged"),
        ({"outcome": "unsupported", "message": "no"}, {"outcome": "error", "message": "oh"}, "regression"),
        ({"digest": "1", "returned": "1"}, {"digest": "1", "returned": "2"}, "regression"),
        ({}, {"expectation": "known"}, "regression"),
        ({}, {"expectation": "known", "varies": True}, "unsteady"),
    ],
)
def test_a_changed_suite_is_told_from_a_changed_backend(compare, old, new, kind):
    changes = compare([verdict("a") | old], [verdict("a", "fail") | new], suite="another")
    assert counts(changes) == {kind: 1}
    assert changes.regressions == (kind == "regression")
    assert changes.notes[0].startswith("The runs differ in the suite.")


def test_equal_checksums_excuse_a_backend_only_if_the_judge_changed(compare):
    old, new = [verdict("a", returned="1")], [verdict("a", "fail", returned="1")]
    assert counts(compare(old, new)) == {"regression": 1}
    assert counts(compare(old, new, profile={"name": "strict", "digest": "q"})) == {"rejudged": 1}
    assert counts(compare(old, new, versions={"ml_dtypes": "0.6"})) == {"rejudged": 1}
    assert counts(compare(old, new, versions={"scipy": "9"})) == {"rejudged": 1}


@pytest.mark.parametrize(
    ("narrower", "sure"),
    [
        ({}, True),
        ({"planned": 9}, False),
        ({"tier": "standard"}, False),
        ({"selection": {"op": ["Neg"]}}, False),
        ({"selection": {"shard": "1/2"}}, False),
        ({"selection": {"opset": 13}}, False),
        ({"backends": [{"name": "b", "patterns_only": True}]}, False),
    ],
)
def test_only_a_run_that_would_have_held_a_case_shows_that_it_is_absent(compare, narrower, sure):
    both, one = [verdict("a"), verdict("b", "fail")], [verdict("a")]
    gone, come = compare(both, one, **narrower), compare(one, both, before=narrower)
    assert (counts(gone), counts(come)) == (({"removed": 1}, {"added": 1}) if sure else ({}, {}))
    assert [each.backends[0].not_compared for each in (gone, come)] == [not sure] * 2
    assert [bool(each.notes) for each in (gone, come)] == [not sure] * 2


def test_a_backend_is_the_same_in_another_environment(compare):
    changes = compare([verdict("a", backend="b:python=/old,x=1")], [verdict("a", "fail", backend="b:x=1")])
    assert changes.regressions == 1
    with pytest.raises(UserError, match=r"no backend is in both files: .* has b:x=1, and .* has b:x=2\. Name a pair"):
        compare([verdict("a", backend="b:x=1")], [verdict("a", backend="b:x=2")])


def test_two_backends_of_one_file(compare):
    run = [verdict("a", backend="b:python=/old"), verdict("a", "fail"), verdict("a", "crash", backend="c")]
    assert [each.counts for each in compare(run, run).backends] == [{}, {}, {}]
    assert counts(compare(run, run, pair=("b:python=/old", "b"))) == {"regression": 1}
    assert counts(compare(run, run, pair=("c", "b:python=/old"))) == {"fix": 1}
    assert counts(compare(run, run, pair=(None, "c"))) == {}
    with pytest.raises(UserError, match="unknown backend 'cc'; did you mean 'c'"):
        compare(run, run, pair=("b", "cc"))


def test_a_backend_that_did_not_run_is_named(compare):
    changes = compare([verdict("a"), verdict("a", backend="c")], [verdict("a"), verdict("a", "fail", backend="d")])
    assert (changes.regressions, changes.notes) == (0, ["c is not in the new run.", "d is only in the new run."])


def test_files_with_nothing_but_the_guaranteed_fields(write):
    files = [write(name, f'{{"format": 1}}\n{json.dumps(verdict("a", name))}\n') for name in ("pass", "crash")]
    assert compare_files(*files).regressions == 1


def test_what_used_to_pass_comes_first(compare):
    before = {"Abs-13/a": "unsupported", "Abs-13/b": "unsupported", "Neg-13/a": "pass"}
    changes = compare([verdict(*pair) for pair in before.items()], [verdict(case, "fail") for case in before])
    assert [(group.op, group.count) for group in changes.backends[0].groups] == [("Neg", 1), ("Abs", 2)]


def test_shards_are_compared_as_one_run(tmp_path):
    shards = [write_run(tmp_path / c, [verdict(c)], selection={"shard": c}) for c in "ab"]
    changes = compare_runs(Run(*shards), Run(write_run(tmp_path / "new", [verdict("a", "fail"), verdict("b", "fail")])))
    assert counts(changes) == {"regression": 2}


def test_a_truncated_file_is_a_partial_run(tmp_path):
    old = write_run(tmp_path / "old", [verdict("a"), verdict("b")])
    (tmp_path / "new").write_bytes(old.read_bytes()[:-20])
    done = call(tmp_path, "diff", "old", "new")
    assert (done.status, call(tmp_path, "diff", "new", "old").status) == (1, 1)
    assert "The new run is partial: it has 1 of 2 verdicts." in done.stdout
    assert "b 1.0: 1 compared, 1 not compared, no change" in done.stdout
    (tmp_path / "new").write_bytes(old.read_bytes().splitlines(keepends=True)[0])
    done = call(tmp_path, "diff", "old", "new")
    assert (done.status, done.stdout) == (2, "")
    assert "no case ran in both old and new. The new run is partial" in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "status"), [("1/2", "1/2", 0), (None, "1/2", 1), ("1/2", None, 1), ("1,2/3", "1,2/3", 1)]
)
def test_a_shard_is_whole_only_beside_the_same_shard(tmp_path, old, new, status):
    for name, shard in (("old", old), ("new", new)):
        write_run(tmp_path / name, [verdict("a")], selection={"shard": shard} if shard else {})
    assert call(tmp_path, "diff", "old", "new").status == status


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ({"processors": [{"name": "Xeon", "features": ["avx2", "amx_int8"]}]}, "EPYC before, Xeon with amx_int8 now."),
        ({"driver": "560"}, "The runs of b differ in the driver: 550 before, 560 now."),
        ({"device": "H200"}, "The runs of b differ in the device: H100 before, H200 now."),
        ({"route": "shared kernels"}, "The runs of b differ in the route: plain before, shared kernels now."),
        ({"code": {"b.py": "2"}}, "b has the same version as before, but other code: b.py."),
    ],
)
def test_a_note_says_what_else_differs(compare, other, words):
    entry = {"name": "b", "device": "H100", "driver": "550", "code": {"b.py": "1"}}
    entry["processors"] = [{"name": "EPYC", "features": ["avx2"]}]
    run, before = [verdict("a")], {"backends": [entry]}
    (note,) = compare(run, run, before, backends=[entry | other]).notes
    assert note.endswith(words)
    assert compare(run, run, before, backends=[entry]).notes == []
    assert compare(run, run, backends=[entry | other]).notes == []  # the older run does not say


def test_workers_that_begin_to_die_unexplained_are_a_regression(compare):
    sound, dying = [verdict("a")], [verdict("a", deaths=["the worker died of SIGSEGV"])]
    (group,) = compare(sound, dying).backends[0].groups
    assert (group.kind, group.after, group.message) == ("regression", "unexplained death", "the worker died of SIGSEGV")
    still = compare(dying, dying)
    assert (still.regressions, still.notes) == (0, ["Workers of b died with no case to blame: 1 before, 1 now."])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("{oops", "not a line of JSON"),
        (json.dumps(verdict("b") | {"id": 7}), "`id`"),
        (json.dumps(verdict("b", level="optional")), "level"),
        (json.dumps(verdict("a", "fail")), "a second verdict for 'Neg-13/float32/a' on 'b'"),
    ],
)
def test_a_malformed_file_is_refused_with_its_line(tmp_path, line, words):
    good, bad = (write_run(tmp_path / name, [verdict("a")]) for name in ("good", "bad"))
    bad.write_text(f"{bad.read_text()}{line}\n")
    for files in ((good, bad), (bad, good)):
        with pytest.raises(UserError, match=f"bad:3: .*{words}"):
            compare_files(*files)


def test_a_long_list_is_cut_with_exact_counts_unless_all_is_asked_for(tmp_path):
    for outcome in ("pass", "fail"):
        write_run(tmp_path / outcome, [verdict(f"Op{op}-1/{n}", outcome) for op in range(42) for n in range(12)])
    short = call(tmp_path, "diff", "pass", "fail").stdout
    assert (short.count("-1/"), short.count("and 2 more"), short.count("and 24 more, in other")) == (400, 40, 1)
    assert call(tmp_path, "diff", "pass", "fail", "--all").stdout.count("-1/") == 504


@pytest.mark.parametrize("text", [HOSTILE, "`", "a_b_ *c* ~~d~~", "www.example.com", "![a](b)", "\\", "&lt;"])
def test_text_stays_text(compare, text):
    old = [verdict(f"{text}-1/x", backend=text), verdict("a", backend=f"{text}!")]
    changes = compare(old, [verdict(f"{text}-1/x", "fail", backend=text, message=text)], version=text)
    assert all(line.isprintable() for line in describe_changes(changes, STYLES["text"], None))
    page = "\n".join(describe_changes(changes, STYLES["markdown"], None))
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(page)
    assert re.findall(r"<(\w+)", html.replace("<code>", "")) == ["p", "p", "h2", "h3", "ul", "li", "ul", "li"]
    assert f"<code>{printable(text)}-1/x</code>" in unescape(html)
    assert f"<p>Note: {printable(text)}! is not in the new run.</p>" in unescape(html)
