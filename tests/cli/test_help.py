"""The command's help is whole, and starts nothing heavy."""

import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from opconform.cli.app import app

COMMANDS = typer.main.get_command(app).commands


def test_no_summary_is_cut_short():
    listing = CliRunner().invoke(app, ["--help"]).output.partition("Commands:")[2]
    assert listing.split()[0] == "run"
    assert "..." not in listing


@pytest.mark.parametrize("name", COMMANDS)
def test_every_flag_and_argument_is_explained(name):
    assert [parameter.name for parameter in COMMANDS[name].params if not parameter.help] == []


@pytest.mark.slow
def test_the_help_loads_no_large_library():
    words = [sys.executable, "-X", "importtime", "-m", "opconform.cli", "--help"]
    done = subprocess.run(words, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert loaded.isdisjoint(["numpy", "onnx", "pydantic", "jinja2", "yaml"])
