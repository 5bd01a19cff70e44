"""Where the package's data lies. The folders are siblings in a checkout and in an installed wheel alike."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SPECS = ROOT / "specs"
TEMPLATES = ROOT / "templates"
GENERATED = ROOT / "generated_tests"
EXPECTATIONS = ROOT / "expectations"
REFERENCES = ROOT / "references"
PROFILES = REFERENCES / "profiles"
