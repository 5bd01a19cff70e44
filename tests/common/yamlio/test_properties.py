"""The YAML reader on generated files: it reads what another library writes, and it never fails without a line."""

import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from opconform.common import paths
from opconform.common.errors import UserError
from opconform.common.yamlio import read_mapping, tree
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.plan import plans
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.oracle.profiles import load_profile

pytestmark = pytest.mark.slow
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)


def nested(scalars, keys):
    return st.recursive(scalars, lambda x: st.lists(x, max_size=4) | st.dictionaries(keys, x, max_size=4), max_leaves=8)


WORDS = st.sampled_from(["on", "no", "true", "null", "~", "", "1.20", "010", "1e-5", "nan", ".inf", "a: b", "#", "*a"])
TEXT = WORDS | st.text(st.characters(exclude_categories=["C", "Zl", "Zp"]), max_size=8).filter(
    lambda text: not text.startswith(("<<", ":", "?"))  # ruamel leaves out quotes that libyaml needs
)
DATA = nested(st.none() | st.booleans() | st.integers() | st.floats() | TEXT, TEXT)


@seeded
@given(st.dictionaries(TEXT, DATA, max_size=3), st.booleans(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_what_another_library_writes_is_read_back(data, in_flow, encoding):
    writer, text = YAML(typ="safe", pure=True), io.StringIO()
    writer.default_flow_style, writer.sort_base_mapping_type_on_output = in_flow, False
    writer.dump(data, text)
    assert repr(tree.parse(text.getvalue().encode(encoding)).data()) == repr(data)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("properties") / "file.yaml"


def read_spec(file):
    entry = read_entry(*find_sources([file], builtin=False))
    return [plans(entry, signature) for signature in entry.signatures]


SAMPLES = [
    *(
        (next(paths.SPECS.rglob(f"{name}.yaml")), read_spec)
        for name in ("Clip", "TopK", "SequenceAt", "conv_batchnorm")
    ),
    (min((paths.EXPECTATIONS / "onnxscript").iterdir()), lambda file: load_expectations([file])),
    (paths.PROFILES / "strict.yaml", lambda file: load_profile.__wrapped__(str(file))),
]


def reads_or_names_the_line(read, file, content):
    file.write_bytes(content)
    try:
        read(file)
    except UserError as error:
        found = re.fullmatch(r"(?s).*?file\.yaml:(\d+): \S.*", str(error))
        return bool(found) and 1 <= int(found[1]) <= len(content.splitlines()) + 1
    return True


def positions(data):
    for key in range(len(data)) if isinstance(data, list) else data if isinstance(data, dict) else ():
        yield data, key
        yield from positions(data[key])


@settings(seeded, max_examples=200)
@given(st.sampled_from(SAMPLES), st.randoms(use_true_random=True), DATA)
def test_any_value_in_any_place_is_read_or_refused_with_a_line(file, sample, random, value):
    data = read_mapping(sample[0])
    holder, key = random.choice(list(positions(data)))
    holder[key] = value
    assert reads_or_names_the_line(sample[1], file, json.dumps(data, indent=1, ensure_ascii=False).encode())


@settings(seeded, max_examples=200)
@given(
    st.sampled_from(SAMPLES),
    st.randoms(use_true_random=True),
    st.binary(max_size=3) | st.text("\n\t :-,[]{}&*!|>'\"#%?", max_size=3).map(str.encode),
)
def test_any_slip_of_the_keyboard_is_read_or_refused_with_a_line(file, sample, random, typed):
    content = sample[0].read_bytes()
    at = random.randrange(len(content))
    assert reads_or_names_the_line(sample[1], file, content[:at] + typed + content[at + random.randrange(3) :])
