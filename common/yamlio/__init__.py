"""The one reader of the YAML files that users write: specs, patterns, expectations, profiles and claims.

Describe a file with a `Document` made of `Section`s, and `load` it. A `Place` names the line of a later error.

libyaml parses and pydantic validates. The steps between are ours, because no loader does them: `tree` keeps each
value's line and spelling and enforces the limits, and `annotations` lets the key decide whether `1.20` is text.
"""

from opconform.common.yamlio.finding import yaml_files
from opconform.common.yamlio.places import Place
from opconform.common.yamlio.reader import load, read_mapping, validated
from opconform.common.yamlio.sections import Document, Section, mistake

__all__ = ["Document", "Place", "Section", "load", "mistake", "read_mapping", "validated", "yaml_files"]
