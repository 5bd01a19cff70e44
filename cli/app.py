"""The program, put together from the modules of `commands`."""

import io
import sys

import typer

from opconform.cli.commands import certify, changes, check, export, generate, report, repro, run, search, triage
from opconform.common.errors import UserError
from opconform.common.machine import collect_garbage_seldom
from opconform.common.text import printable_lines

app = typer.Typer(
    help="A conformance suite for ONNX backends. To begin, try: opconform run --backend reference --op Neg",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
# In the order in which users need them
for _module in (run, triage, check, search, repro, report, changes, certify, export, generate):
    for _name, _command in _module.COMMANDS.items():
        _summary = " ".join(_command.__doc__.split()).partition(". ")[0].removesuffix(".")
        app.command(_name, short_help=f"{_summary}.")(_command)  # typer's own summary is cut off at the line's end


class _EscapingOutput(io.TextIOWrapper):
    """Standard output with its control characters escaped. Backends and files choose much of what is printed."""

    def write(self, text: str) -> int:
        super().write(printable_lines(text) if isinstance(text, str) else text)  # typer tries bytes, to be refused
        return len(text)


def main() -> None:
    """Runs the command. A UserError becomes a line on standard error, and the exit status 2."""
    collect_garbage_seldom()
    if isinstance(plain := sys.stdout, io.TextIOWrapper):
        encoding = "utf-8" if plain.encoding == "ascii" else plain.encoding  # typer would go around an ASCII stream
        sys.stdout = _EscapingOutput(plain.buffer, encoding, "backslashreplace", line_buffering=True)
    try:
        app(prog_name="opconform")
    except UserError as error:
        typer.echo(printable_lines(f"error: {error}"), err=True)
        sys.exit(2)
