"""The rules of the layout that import-linter does not hold."""

import ast
import tomllib
from collections import namedtuple
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
FOLDERS = [name.removeprefix("opconform.") for name in PROJECT["tool"]["importlinter"]["root_packages"]]
PACKAGES = sorted(file.parent for folder in FOLDERS for file in (ROOT / folder).rglob("__init__.py"))
MODULES = sorted(file for folder in FOLDERS for file in (ROOT / folder).rglob("*.py"))


def dotted(folder):
    return ".".join(["opconform", *folder.relative_to(ROOT).parts])


def test_every_package_is_installed():
    assert {dotted(module.parent) for module in MODULES} <= {*PROJECT["tool"]["setuptools"]["packages"]}


def test_an_editor_finds_every_folder():
    links = {link.name: link.resolve() for link in (ROOT / ".imports" / "opconform").iterdir()}
    assert links == {folder: (ROOT / folder).resolve() for folder in FOLDERS}


def test_no_folder_but_the_references_is_crowded():
    sizes = {dotted(package): len([*package.glob("*.py")]) - 1 for package in PACKAGES}
    assert [name for name, size in sizes.items() if size > 16] == ["opconform.references"]


def test_every_module_says_what_it_is():
    assert [file for file in MODULES if not ast.get_docstring(ast.parse(file.read_text()))] == []


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in dir(namedtuple("Any", ()))


def private_uses(file):
    """The private names of ours that a file imports or takes from a module, each with the package that owns it."""
    tree, modules = ast.parse(file.read_text()), {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("opconform."):
            for alias in node.names:
                modules[alias.asname or alias.name] = f"{node.module}.{alias.name}"
    names = [*modules.values()]
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in modules:
            names.append(f"{modules[node.value.id]}.{node.attr}")
    for name in names:
        parts = name.split(".")
        yield from ((".".join(parts[:at]), name) for at, part in enumerate(parts) if is_private(part))


def test_no_private_name_leaves_its_package():
    crossing = [
        f"{file.relative_to(ROOT)}: {name}"
        for file in MODULES
        for owner, name in private_uses(file)
        if not f"{dotted(file.parent)}.".startswith(f"{owner}.")
    ]
    assert crossing == []
