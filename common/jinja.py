"""The one place that makes a Jinja environment for the files in `templates/`."""

from collections.abc import Callable
from typing import Any

import jinja2

from opconform.common import paths


def environment(folder: str = "", **filters: Callable[..., Any]) -> jinja2.Environment:
    """An environment for a folder of `templates/`, with these filters.

    An undefined name is an error, and a line that holds only a tag leaves nothing behind. Values are escaped for HTML
    in every template whose name ends in `.html` or `.html.j2`.
    """
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(paths.TEMPLATES / folder),
        autoescape=jinja2.select_autoescape(["html", "html.j2"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.filters.update(filters)
    return made
