import re
from pathlib import Path

import pytest

from opconform.cases.inputs.value_sets import VALUE_SETS
from opconform.cases.selecting.selector import Selector
from opconform.cli.app import app
from opconform.common.flags import HELP
from opconform.generator.spec.language import InputSpec, PatternSpec, ScenarioSpec, Spec
from opconform.harness.verdicts.known_faults import Expectation
from opconform.reporting.faults import faults_page

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text()


def test_the_page_of_faults_is_current():
    assert page("faults.md") == faults_page(), "run `make generate`"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("specs.md", [*Spec.model_fields, *ScenarioSpec.model_fields, *InputSpec.model_fields]),
        ("expectations.md", [*Expectation.model_fields, *Selector.model_fields]),
        ("patterns.md", [key for key in PatternSpec.model_fields if key not in ("format", "checker")]),
        ("cases.md", VALUE_SETS),
        ("running.md", [f"--{flag}" for flag in HELP]),
        ("running.md", [f"opconform {c.name or c.callback.__name__}" for c in app.registered_commands]),
    ],
)
def test_the_manual_names_everything(name, words):
    assert [word for word in words if not re.search(rf"`{word}\b", page(name))] == []


@pytest.mark.parametrize("file", [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")], ids=lambda file: file.name)
def test_links_lead_somewhere(file):
    for target, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", file.read_text()):
        text = (file.parent / target if target else file).read_text(errors="replace")  # it may be a picture
        headings = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in re.findall(r"(?m)^#+ (.*)", text)]
        assert not anchor or anchor in headings, (target, anchor)


def test_the_types_and_files_that_the_guides_to_the_code_name_exist():
    source = "".join(
        file.read_text() for link in (ROOT / ".imports/opconform").iterdir() for file in link.rglob("*.py")
    )
    names = re.findall(r"`([\w./]+)`", page("architecture.md") + page("glossary.md"))
    types = {name for name in names if name[0].isupper() and name.isalpha()}
    assert [name for name in types if not re.search(rf"(?m)^(class {name}\b|{name} =)", source)] == []
    assert [name for name in names if "/" in name and not (ROOT / name).exists()] == []
