"""What comes from the cache of rendered modules is what rendering would give."""

import shutil

import pytest

from opconform.claims.claim import load_claim
from opconform.common import paths
from opconform.generator.cache import module_keys
from opconform.generator.generate import generate
from opconform.generator.spec.catalogue import find_sources


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "own", "inner"),
    [
        ("If", "If: {opsets: 21}", "Identity"),
        ("Scan", "Scan: {opsets: 21}, Identity: {}", "Add"),
        ("SequenceLength", "SequenceLength: {}", "SequenceConstruct"),
        ("not_less", "Not: {}, Less: {}", "Identity"),
    ],
)
def test_a_claims_cases_follow_its_terms_for_the_operators_inside(write, tmp_path, name, own, inner):
    def rendered(terms, **options):
        claim = load_claim(write("claim.yaml", f"format: 1\noperators: {{{own}, {inner}: {terms}}}\n"))
        return generate(tmp_path, ops=[name], claim=claim, **options).files

    wide, narrow = rendered("{}"), rendered("{dtypes: int32}")
    assert narrow == rendered("{dtypes: int32}", cached=False) != wide


@pytest.mark.parametrize(("edited", "kept"), [("Less", {"Neg"}), ("Identity", set()), ("Neg", {"If", "not_less"})])
def test_an_edited_spec_is_forgotten_with_the_graphs_that_may_hold_it(tmp_path, monkeypatch, edited, kept):
    """Any operator may have an Identity for a neighbour."""
    monkeypatch.setattr(paths, "SPECS", shutil.copytree(paths.SPECS, tmp_path / "specs"))
    sources = [source for source in find_sources(()) if source.file.stem in ("Neg", "If", "not_less")]
    before = module_keys(sources, "standard", None)
    with next(paths.SPECS.glob(f"*/{edited}.yaml")).open("a") as spec:
        print("values: [ordinary]", file=spec)
    after = module_keys(sources, "standard", None)
    assert {source.file.stem for source in sources if before[source] == after[source]} == kept


def test_a_kept_module_is_used_and_a_damaged_one_is_rendered_again(tmp_path):
    def rendered():
        return generate(tmp_path, ops=["Not"], holders=False).files["logical/test_not.py"]

    first = rendered()
    (kept,) = (tmp_path / "cache").rglob("*.json")
    kept.write_text(kept.read_text().replace("import pytest", "import kept"))
    assert rendered() == first.replace("import pytest", "import kept")
    kept.write_text('["damaged"]')
    assert rendered() == first


def test_a_cache_that_cannot_be_written_changes_nothing(tmp_path, write, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(write("file", "")))
    assert generate(tmp_path, ops=["Xor"]).files == generate(tmp_path, ops=["Xor"], cached=False).files
