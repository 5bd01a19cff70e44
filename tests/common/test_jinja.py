"""What every template can rely on."""

import jinja2
import pytest

from opconform.common import paths
from opconform.common.jinja import environment


def test_values_are_escaped_in_html_alone_and_an_undefined_name_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "TEMPLATES", tmp_path)
    for name in ("a.html.j2", "a.py.j2"):
        (tmp_path / name).write_text("  {% if true %}\n{{ text | twice }}\n  {% endif %}\n")
    templates = environment(twice=lambda text: 2 * text)
    assert templates.get_template("a.html.j2").render(text="<") == "&lt;&lt;\n"
    assert templates.get_template("a.py.j2").render(text="<") == "<<\n"
    with pytest.raises(jinja2.UndefinedError):
        templates.get_template("a.py.j2").render()
