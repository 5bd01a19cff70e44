"""How several results files are sorted into columns, and what is said of a column that is not a whole run."""

from opconform.reporting.columns import read_columns

from support.report_data import results, verdict


def caveats(*files):
    (column,) = read_columns(files)
    return list(map(str, column.caveats))


def test_shards_are_joined_and_a_missing_one_is_said(tmp_path):
    shards = [
        results(tmp_path / f"{n}.jsonl", [verdict(f"Neg-13/{dtype}/x")], selection={"shard": f"{n}/3"})
        for n, dtype in enumerate(["int8", "int16", "int32"], start=1)
    ]
    (whole,) = read_columns([*shards, shards[0]])
    assert (whole.scores.support, whole.caveats) == ((3, 3), [])
    assert caveats(*shards[:2]) == ["partial run: 2 of 3 shards"]


def test_two_runs_of_a_backend_are_never_blended(tmp_path):
    files = [
        results(tmp_path / "new", [verdict("Neg-13/int8/x", "fail")], "1.10", started="2030-01-03"),
        results(tmp_path / "again", [verdict("Neg-13/int8/x")], "1.10", started="2030-01-02"),
        results(tmp_path / "old", [verdict("Abs-13/int8/x", backend="a:python=p")], "1.9", started="2030-01-04"),
        results(
            tmp_path / "strict", [verdict("Exp-13/float32/x")], "1.10", started="2030-01-05", profile={"name": "s"}
        ),
    ]
    assert [(column.title, column.scores.correctness) for column in read_columns(files)] == [
        ("a 1.9", (1, 1)),
        ("a 1.10 (run 1)", (1, 1)),
        ("a 1.10 (run 2)", (0, 1)),
        ("a 1.10 (run 3)", (1, 1)),
    ]


def test_a_filtered_file_narrows_a_column_only_if_no_other_is_whole(tmp_path):
    filtered = results(tmp_path / "f", [verdict("Neg-13/x")], selection={"op": ["Neg"]}, suite={"tier": "smoke"})
    whole = results(tmp_path / "w", [verdict("Abs-13/x")], suite={"digest": "other"})
    assert caveats(filtered) == ["filtered run: --tier smoke --op Neg"]
    assert caveats(filtered, whole) == ["joined runs: 2 files from 2 states of the suite"]


def test_a_file_that_merges_some_shards_counts_for_each_of_them(tmp_path):
    merged = results(tmp_path / "merged", [verdict("Neg-13/x")], selection={"shard": "1,3/4"})
    rest = results(tmp_path / "rest", [verdict("Abs-13/x")], selection={"shard": "2,4/4"})
    assert caveats(merged) == ["partial run: 2 of 4 shards"]
    assert caveats(merged, rest) == []
