"""The program, put together from the modules of `commands`."""

import importlib
import pkgutil
import sys

import typer

from opconform.cli import commands
from opconform.harness.errors import UserError
from opconform.harness.garbage import collect_seldom

app = typer.Typer(
    help="A conformance suite for ONNX backends.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for _module in pkgutil.iter_modules(commands.__path__):
    for _name, _command in importlib.import_module(f"{commands.__name__}.{_module.name}").COMMANDS.items():
        app.command(_name)(_command)


def main() -> None:
    collect_seldom()
    try:
        app(prog_name="opconform")
    except UserError as error:
        typer.echo(f"error: {error}", err=True)
        sys.exit(2)
