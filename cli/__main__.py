"""Lets `python -m opconform.cli` stand for the `opconform` command."""

from opconform.cli.app import main

if __name__ == "__main__":
    main()
