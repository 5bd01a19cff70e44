"""The program, put together from the modules of `commands`."""

import importlib
import io
import pkgutil
import sys

import typer

from opconform.cli import commands
from opconform.common.errors import UserError
from opconform.common.garbage import collect_seldom
from opconform.common.text import printable_lines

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


class _EscapingOutput(io.TextIOWrapper):
    """Commands print what backends and files say, and a terminal would obey the control characters in that."""

    def write(self, text: str) -> int:
        super().write(printable_lines(text) if isinstance(text, str) else text)  # typer tries bytes, to be refused
        return len(text)


def main() -> None:
    collect_seldom()
    if isinstance(plain := sys.stdout, io.TextIOWrapper):
        encoding = "utf-8" if plain.encoding == "ascii" else plain.encoding  # typer would go around an ASCII stream
        sys.stdout = _EscapingOutput(plain.buffer, encoding, "backslashreplace", line_buffering=True)
    try:
        app(prog_name="opconform")
    except UserError as error:
        typer.echo(printable_lines(f"error: {error}"), err=True)
        sys.exit(2)
