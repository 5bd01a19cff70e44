"""A file that is past one of the limits in docs/files.md is refused as it is read."""

import pytest

from opconform.cases.ids import CaseId
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.harness.verdicts.verdict import Verdict

from support.spec_samples import PATTERN, SPEC, plans_of
from support.yaml_samples import KNOWN, READERS, refused, short


def aliases(first, times, levels):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * times}]\n" for n in range(levels))


def many(item, count):
    return ", ".join(item.format(n) for n in range(count))


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (KNOWN, "tea", "t" * 2**22, "1: this file is over the limit of 4 MiB"),
        (KNOWN, "tea", "[" * 100_000, "9: lists and mappings are nested past the limit of 64"),
        (KNOWN, KNOWN, aliases("x", 1, 99), "65: lists and mappings are nested past the limit of 64"),
        (KNOWN, KNOWN, aliases("x", 10, 30), "7: with its aliases written out, this file is over the limit of 250,000"),
        (
            KNOWN,
            KNOWN,
            aliases("x" * 10**5, 10, 3),
            "3: with its aliases written out, this file is over the limit of 4 MiB",
        ),
        (KNOWN, "tea", "tea\n    message: (a{1000}){1000}", "10: not a regular expression: Compiled regex exceeds"),
        (SPEC, "shape: [2]", "shape: [4097, 4096]", "12: an input has at most 16777216 elements"),
        (SPEC, "shape: [2]", f"shape: [{many('1', 33)}]", "12: an input has at most 16777216 elements and 32 axes"),
        (SPEC, "shape: [2]", "sequence: [[4096, 4096], [1]]", "12: an input has at most 16777216 elements, over all"),
        (SPEC, "shape: [2]", "made_by: mine.big", "12: an input has at most 16777216 elements"),
        (SPEC, "value: 2", "value: " + "[" * 33 + "]" * 33, "13: a tensor has at most 32 axes"),
        (SPEC, "{X: T,", f"{{X: T, {many('X{}: T', 300)},", "5: a signature has at most 256 inputs"),
        (
            SPEC,
            "{advisory: open}",
            f"\n    vary: {{alpha: &a [{many('{}', 1001)}], count: *a}}",
            "19: here the spec asks for more cases",
        ),
        (SPEC, "[float32]}", f"[{'seq(' * 5000}]}}", "12: unknown dtype 'seq(seq("),
        (SPEC, "values:", f"typed: {{Y: {'seq(' * 5000}T{')' * 5000}}}\nvalues:", "16: unknown type 'seq(seq("),
        (PATTERN, "Neg(a)", "Neg(a) " * 3000, "2: a graph has at most 20,000 characters"),
        (PATTERN, "Neg(a)", "If <then_branch = g () => () { b = " * 100, "2: a graph's brackets are nested past"),
    ],
    ids=short,
)
def test_past_a_limit_a_file_is_refused(saved, text, old, new, message):
    with refused(message):
        READERS[text](saved(text, old, new))


def test_the_cases_of_all_versions_and_scenarios_count_together(saved):
    spec = SPEC.replace("{advisory: open}", f"&s {{vary: {{alpha: &a [{many('{}', 400)}], count: *a}}}}")
    assert len(plans_of(saved(spec + "  again: *s\n"))) == 3
    with refused("18: here the spec asks for more cases than the limit of 1,000,000"):
        plans_of(saved(spec + "  again: *s\n", "[1]", "[1, 2, 3, 4]"))


def test_patterns_that_would_backtrack_for_ever_get_their_answer(saved, cases):
    assert not CaseId("a" * 200).matches("*a" * 40 + "*b")
    assert CaseId("a" * 200 + "b").matches("*a" * 40 + "*b")
    known = "backend: b\nfaults: [{name: a, outcome: error, versions: any, stage: run, message: (a+)+$}]"
    (fault,), (case,) = load_expectations([saved(known)])["b"], cases(cases=["Neg-13/float32/ordinary"])
    shown = [fault.fits(Verdict(case, "b", "error", "run", text)) for text in ("a" * 200 + "!", "\udcff aa")]
    assert shown == [False, True]
