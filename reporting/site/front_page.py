"""index.html. It holds the scores itself, so that they show at once and without scripts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import jinja2

from opconform.common import paths
from opconform.reporting.runs import series_of
from opconform.reporting.site.columns import Column
from opconform.reporting.site.folder import Folder

_FILES = paths.TEMPLATES / "report"


def front_page(columns: Sequence[Column], changes: Mapping[str, Any], data: Mapping[str, Any], folder: Folder) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FILES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["n"] = "{:,}".format
    rows = [
        {**described, "scores": column.scores, "states": Counter(column.scores.states.values())}
        for column, described in zip(columns, data["columns"], strict=True)
    ]
    caveats: dict[str, list[str]] = {}  # each with the backends that it holds for
    for column in columns:
        for caveat in column.caveats:
            if not (column.backend.get("patterns_only") and caveat.startswith("filtered")):
                caveats.setdefault(caveat, []).append(column.label)
    present = {series_of(column.name) for column in columns}
    last_seen = {backend["name"]: night["started"] for night in changes["nights"] for backend in night["backends"]}
    # They are joined into one, since a page opened from disk may not import modules.
    scripts = [file for pattern in ("common/*.js", "views/*.js", "main.js") for file in sorted(_FILES.glob(pattern))]
    return environment.get_template("index.html.j2").render(
        rows=sorted(rows, key=lambda row: bool(row["unscored"])),
        caveats=caveats,
        absent={name: started for name, started in last_seen.items() if name not in present},
        changes=changes,
        labels=[column.label for column in columns],
        started=max((column.started for column in columns), default=""),
        tiers=sorted({part.source.tier for column in columns for part in column.parts} - {""}),
        verdicts=sum(part.verdicts for column in columns for part in column.parts),
        operators=len(data["operators"]),
        patterns=len(data["patterns"]),
        style=folder.asset((_FILES / "style.css").read_text("utf-8"), "css"),
        icon=folder.asset((_FILES / "icon.svg").read_text("utf-8"), "svg"),
        script=folder.asset("\n".join(['"use strict";', *(file.read_text("utf-8") for file in scripts)]), "js"),
        data=folder.data(data),
    )
