"""Loads opconform's pytest plugin.

Generated from templates/conftest.py.j2. Edit that, then run `make generate`.
"""

import importlib.util
import os
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent


def pytest_addoption(parser, pluginmanager):
    if importlib.util.find_spec("opconform") is None:
        hand_over(pluginmanager)
    from opconform.harness.plugin import install

    install(parser, pluginmanager, HERE)


def hand_over(pluginmanager):
    """With no environment active, `make generate` installed into .venv, and this pytest is another one."""
    environment = HERE.parent / ".venv"
    python = environment / "bin" / "python"
    if not python.exists() or Path(sys.prefix).resolve() == environment.resolve():
        raise pytest.UsageError(f"opconform is not installed for {sys.executable}; run `make generate` first")
    if capture := pluginmanager.get_plugin("capturemanager"):
        capture.stop_global_capturing()
    print(f"opconform is installed in {environment}, so the tests run there.", file=sys.stderr, flush=True)
    os.execv(python, [str(python), "-m", "pytest", *sys.argv[1:]])
