"""The dashboard's modules, joined into the one script that a site has. `make lint` checks them one by one."""

import os
import subprocess

from opconform.common import paths
from opconform.reporting.site.front_page import joined_script

from support.report_data import program


def test_the_joined_script_declares_every_name_that_it_uses_exactly_once(tmp_path):
    """Joining drops the imports, so a missing name, or one that two modules declare, would show only in a browser."""
    (script := tmp_path / "joined.js").write_text(joined_script(), "utf-8")
    rules = ["--rules-include=no-undef,no-redeclare", "--rules-exclude=no-inner-declarations"]
    command = [program("deno"), "lint", f"--config={paths.TEMPLATES / 'report/deno.json'}", *rules, script]
    environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1", "DENO_DIR": str(tmp_path / "cache")}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    assert "Checked 1 file" in done.stderr
