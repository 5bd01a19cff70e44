"""A claim includes invalid input only if it says so."""

import json

import pytest
import yaml

from support.results import read_results

pytestmark = pytest.mark.slow
CLAIM = "opsets: 13\nsymbolic: false\nexcept_patterns: all\noperators:\n  Gather: {types: {T: int8, Tind: int32}}\n"
WAIVER = "waivers: [{where: {op: Gather, breaks: 'an index lies in [-s, s-1]'}, reason: It trusts its indices.}]\n"


def test_a_claim_that_does_not_say_so_is_not_failed_by_them(run, write, planted):
    chosen = ["--case", "Gather-13/*/invalid", "--case", "Gather-13/float32,int64/ordinary"]
    done = run("--claim", write("claim.yaml", CLAIM), *chosen, "--backend", planted("careless_gather"))
    assert {verdict["outcome"] for verdict in done.invalid} == {"pass", "fail", "crash"}
    assert done.status == 0


def test_they_are_moved_inside_a_claim_and_need_a_waiver_of_their_own(opconform, write, planted, tmp_path):
    certify = ["certify", "claim.yaml", "--tier", "standard", "--backend", planted("careless_gather")]
    write("claim.yaml", CLAIM + "invalid_input: true\n")
    refused = opconform(*certify)
    assert refused.status == 1
    assert "Gather-13/int8,int32/indices[-1]=5/invalid" in refused.output

    amended = opconform("claim", "certificate/refused.jsonl", "--amend", "claim.yaml", "--no-confirm")
    assert yaml.safe_load(amended.stdout)["operators"]["Gather"]["invalid_input"] is False
    assert "invalid input is left out" in amended.stdout

    write("claim.yaml", CLAIM + "invalid_input: true\n" + WAIVER)
    assert opconform(*certify).status == 0
    certificate = json.loads((tmp_path / "certificate" / "certificate.json").read_text())
    assert certificate["robustness"] == {"operators": ["Gather"], "rules": 2, "demanded": 4, "passed": 1, "waived": 3}
    _, *verdicts = read_results(tmp_path / "certificate" / "results.jsonl")
    own = [each for each in verdicts if "invalid" not in each and each["id"].startswith("Gather")]
    assert certificate["counts"]["passed"] == sum("fresh@" not in each["id"] for each in own)
    assert opconform("verify", "certificate").status == 0
