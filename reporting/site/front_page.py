"""Writing index.html. It holds the scores itself, so that they show at once and without scripts."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from opconform.cases.operators.domains import DEFAULT_DOMAIN
from opconform.common import paths
from opconform.common.jinja import environment
from opconform.common.text import counted
from opconform.reporting.columns import Column
from opconform.reporting.results_file import FILTERED, Caveat
from opconform.reporting.searches import SearchedBackend
from opconform.reporting.series import series_of
from opconform.reporting.site.folder import SiteFolder

_FILES = paths.TEMPLATES / "report"
_MODULE_SYNTAX = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)


def joined_script() -> str:
    """The JavaScript modules as one plain script, since a page opened from disk may not import modules."""
    files = [file for pattern in ("common/*.js", "views/*.js", "main.js") for file in sorted(_FILES.glob(pattern))]
    body = "\n".join(_MODULE_SYNTAX.sub("", file.read_text("utf-8")) for file in files)
    return f'"use strict";\n{{\n{body}}}\n'  # the braces keep its names out of the window's


def front_page(
    columns: Sequence[Column],
    searched: Sequence[SearchedBackend],
    timeline: Mapping[str, Any],
    data: Mapping[str, Any],
    folder: SiteFolder,
) -> str:
    """Returns the page, and adds the assets that it names to the folder. `data` is what the scripts start from."""
    rows = [
        {**described, "scores": column.scores, "states": Counter(column.scores.states.values())}
        for column, described in zip(columns, data["columns"], strict=True)
    ]
    caveats: dict[Caveat, list[str]] = {}  # each with the backends that it holds for
    for column in columns:
        for caveat in column.caveats:
            if not (column.backend.get("patterns_only") and caveat.kind == FILTERED):
                caveats.setdefault(caveat, []).append(column.title)
    present = {series_of(column.label) for column in columns}
    last_seen = {backend["name"]: night["started"] for night in timeline["nights"] for backend in night["backends"]}
    template = environment("report", n="{:,}".format, counted=counted).get_template("index.html.j2")
    return template.render(
        rows=sorted(rows, key=lambda row: bool(row["unscored"])),
        domains=[each for each in data["domains"] if each["name"] != DEFAULT_DOMAIN],
        caveats=caveats,
        absent={name: started for name, started in last_seen.items() if name not in present},
        changes=timeline,
        searched=searched,
        labels=[column.title for column in columns],
        started=max((row["started"] for row in rows), default=""),
        tiers=sorted({file.tier for column in columns for file in column.files} - {""}),
        verdicts=sum(column.verdicts for column in columns),
        operators=len(data["operators"]),
        patterns=len(data["patterns"]),
        style=folder.add_asset((_FILES / "style.css").read_text("utf-8"), "css"),
        icon=folder.add_asset((_FILES / "icon.svg").read_text("utf-8"), "svg"),
        script=folder.add_asset(joined_script(), "js"),
        data=folder.add_data(data),
    )
