"""The JSON Schema that editors read."""

import json

import jsonschema
import pytest
from ruamel.yaml import YAML

from opconform.common import paths
from opconform.generator.spec.language import spec_schema


@pytest.mark.slow
def test_the_committed_json_schema_is_current_and_admits_every_spec():
    schema = (paths.SPECS / "schema.json").read_text()
    assert schema == spec_schema(), "run `make generate`"
    validator = jsonschema.Draft202012Validator(json.loads(schema))
    for file in paths.SPECS.rglob("*.yaml"):
        as_an_editor_sees_it = json.loads(json.dumps(YAML(typ="safe").load(file)))
        assert [error.message for error in validator.iter_errors(as_an_editor_sees_it)] == [], file
    assert not validator.is_valid({"op": "Neg"})
