"""Small synthetic results files, for the tests of what reads them."""

import io
import json
from contextlib import chdir, redirect_stderr, redirect_stdout
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from opconform.cli.app import main

HOSTILE = '<script>alert("&")</script>]]> `x` | [a](http://example.com) *b* @c\x1b[2J\x00\ud800\n# d'


def verdict(case, outcome="pass", backend="b", **fields):
    """A verdict's record. `case` is a whole id, or else the last part of an id of Neg on float32."""
    whole = case if "/" in case else f"Neg-13/float32/{case}"
    always = {"id": whole, "ops": [whole.partition("-")[0]], "opset": 13, "backend": backend, "level": "required"}
    return always | {"outcome": outcome, "stage": "compare"} | fields


def write_run(path, verdicts, day=1, version="1.0", suite="s", tier="full", **fields):
    """Writes the results file of a whole run, which started `day` days into the year."""
    labels = dict.fromkeys(each["backend"] for each in verdicts)
    provenance = {
        "format": 1,
        "started": f"2026-{day // 28 + 1:02}-{day % 28 + 1:02}T01:00:00+00:00",
        "suite": {"tier": tier, "digest": suite},
        "selection": {},
        "planned": len(verdicts),
        "profile": {"name": "default", "digest": "p"},
        "backends": [{"name": label, "version": version} for label in labels],
    }
    path.write_text("".join(json.dumps(line) + "\n" for line in [provenance | fields, *verdicts]))
    return path


def sighting(number, finding, outcome="fail", **fields):
    """A search's verdict on its graph `number`. It shows a new finding, unless it is given an `expectation`."""
    case = f"search.graph-17/float32/of=Neg,Abs/style=plain/seed=7.{number}.0/random"
    named = {"finding": finding, "unexpected": "expectation" not in fields} if finding else {}
    return verdict(case, outcome, **{"op": "search.graph", "ops": ["Neg", "Abs"], **named, **fields})


def write_search(path, verdicts, seed=7, graphs=1500, backend="b", **fields):
    """Writes the results file of a search that ran to its end."""
    selection, backends = {"search": {"seed": seed, "graphs": graphs}}, [{"name": backend, "version": "1.0"}]
    return write_run(path, verdicts, day=2, tier="", **{"selection": selection, "backends": backends, **fields})


def call(folder, *words):
    """Runs the command `opconform` in this process, which saves a second of imports."""
    out, err = io.StringIO(), io.StringIO()
    with (
        chdir(folder),
        patch("sys.argv", ["opconform", *words]),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as raised,
    ):
        main()
    return SimpleNamespace(status=raised.value.code, stdout=out.getvalue(), stderr=err.getvalue())
