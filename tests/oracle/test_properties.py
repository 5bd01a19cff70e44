"""Properties of ids, selectors, the comparator and the loaders. The examples are the same on every run."""

import ast
import fnmatch
import io
import json
import math
import re
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from opconform.cases.declare import Operator, model
from opconform.cases.dtypes import FLOATS, INTEGERS, numpy_dtype
from opconform.cases.ids import CaseId
from opconform.cases.selecting.selector import Selector
from opconform.common import paths
from opconform.common.errors import UserError
from opconform.common.yamlio import tree as yamltree
from opconform.common.yamlio import read_mapping
from opconform.common.yamlio.tree import Node
from opconform.generator.render import literal
from opconform.generator.spec.catalogue import find_sources, read_entry
from opconform.generator.spec.plan import plans
from opconform.harness.verdicts.known_faults import load_expectations
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import RowSolution
from opconform.references.numbers import round_to

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)

SCENARIO = Operator(
    "Op",
    1,
    "user",
    (7, 9),
    "copy",
    inputs={"X": "T"},
    outputs={"Y": "T"},
    types=["T"],
    attributes={"alpha": "float", "axes": "ints", "mode": "string"},
).scenario(X=(2,))
DEPARTURES = st.fixed_dictionaries(
    {},
    optional={
        "X": st.lists(st.integers(0, 12), max_size=3).map(tuple),
        "alpha": st.floats(allow_nan=False, allow_infinity=False),
        "axes": st.lists(st.integers(-12, 12), max_size=3),
        "mode": st.text() | st.text("/=*%2F a", max_size=4),
        "symbolic": st.just("all"),
        "opset": st.integers(8, 9),
    },
)


def id_of(departures):
    return Node(SCENARIO, model("float32", **departures, values=["ordinary"])).cases()[0].id


@seeded
@given(DEPARTURES)
def test_an_id_is_one_word_with_a_part_for_each_departure(departures):
    name = id_of(departures)
    assert re.fullmatch(r"[\w.,:=%~+/\[\]-]+", name, re.ASCII)
    assert len(name.split("/")) == 3 + len(departures)
    assert name == id_of(dict(reversed(departures.items())))


@seeded
@given(DEPARTURES, DEPARTURES)
def test_an_id_selects_its_own_case_and_no_other(first, change):
    second = first | change
    same = repr(sorted(first.items())) == repr(sorted(second.items()))
    assert bool(CaseId(id_of(second)).matches(id_of(first))) == same


@settings(seeded, max_examples=300)
@given(st.text("ab/*", max_size=7), st.text("ab/", max_size=7))
def test_a_pattern_matches_as_a_glob_does_up_to_a_slash(pattern, name):
    globs = (pattern.rstrip("/"), pattern.rstrip("/") + "/*")
    assert bool(CaseId(name).matches(pattern)) == any(fnmatch.fnmatchcase(name, glob) for glob in globs)


KEYS = {
    "version": [6, 11, 13],
    "dtype": ["float32", "double", "int8"],
    "values": ["ordinary", "specials", "extremes"],
    "scenario": ["", "crossed"],
    "rank": [0, 1, 2],
    "present": ["min", "max"],
    "runtime": ["min", "input"],
    "id": ["*/without=*", "Clip-1*/float*"],
}
SELECTORS = st.lists(st.sampled_from(list(KEYS)), min_size=1, max_size=3, unique=True).flatmap(
    lambda keys: st.fixed_dictionaries(
        {key: st.lists(st.sampled_from(KEYS[key]), min_size=1, max_size=2) for key in keys}
    )
)


@pytest.fixture(scope="module")
def selected(cases_of):
    some = cases_of("Clip")[::13]
    return lambda **keys: set(filter(Selector.model_validate(keys).selects, some))


def test_every_key_of_the_properties_selects_some_cases_and_not_all(selected):
    assert all(set() < selected(**{key: values[-1]}) < selected() for key, values in KEYS.items())


@settings(seeded, max_examples=40)
@given(SELECTORS, SELECTORS)
def test_keys_intersect_lists_unite_and_unless_subtracts(selected, keys, other):
    by_key = [set().union(*(selected(**{key: value}) for value in values)) for key, values in keys.items()]
    assert selected(**keys) == set.intersection(*by_key)
    assert selected(**keys, unless=other) == selected(**keys) - selected(**other)


CLASSES = st.sampled_from(list(load_profile("default").classes))


def problem(expected, got, dtype, kind, profile="default"):
    wanted = np.array(expected, dtype=np.float64 if dtype in FLOATS else dtype)
    answer = Answer({"Y": Expected(numpy_dtype(dtype), wanted)}, {"Y": "Y"}, [], open_shape=False)
    trial = RowSolution(SimpleNamespace(scenario=SimpleNamespace(checker="")), {}, answer)
    return compare(trial, [np.array(got, dtype=numpy_dtype(dtype))], load_profile(profile).classes[kind]).problem


def stepped(value, steps, dtype):
    """The number that many steps further from zero."""
    x = round_to(np.array([value]), numpy_dtype(dtype))
    return (x.view(f"i{x.itemsize}") + steps).view(x.dtype)


@seeded
@given(st.floats(0.01, 100), st.sampled_from([1, -1]), st.integers(-20, 20), st.sampled_from(FLOATS), CLASSES)
def test_what_passes_still_does_when_nearer_or_judged_more_loosely(size, sign, steps, dtype, kind):
    value = float(stepped(size * sign, 0, dtype)[0])
    got, nearer = stepped(value, steps, dtype), stepped(value, int(steps / 2), dtype)
    for profile in ("strict", "default"):
        if not problem([value], got, dtype, kind, profile):
            assert not problem([value], nearer, dtype, kind, profile)
            assert not problem([value], got, dtype, kind)
            assert not problem([-value], -got, dtype, kind, profile)
    assert bool(problem([value], got, dtype, "exact")) == bool(steps)
    assert all(problem([value], [wrong], dtype, kind) for wrong in (0, -value, math.nan, math.inf))


@seeded
@given(st.lists(st.tuples(st.floats(width=32), st.floats(width=32)), max_size=6), CLASSES)
def test_elements_are_judged_one_by_one(pairs, kind):
    wrong = sum(bool(problem([expected], [got], "float32", kind)) for expected, got in pairs)
    whole = problem([expected for expected, _ in pairs], [got for _, got in pairs], "float32", kind)
    assert whole == f"wrong value at {wrong} of {len(pairs)} elements" * bool(wrong)


@seeded
@given(st.data(), st.sampled_from(INTEGERS), CLASSES)
def test_no_class_forgives_an_integer_its_last_bit(data, dtype, kind):
    limits = np.iinfo(dtype)
    value = data.draw(st.sampled_from([limits.min, limits.max]) | st.integers(limits.min, limits.max))
    assert not problem([value], [value], dtype, kind)
    assert problem([value], [value ^ 1], dtype, kind)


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
    assert repr(yamltree.parse(text.getvalue().encode(encoding)).data()) == repr(data)


@seeded
@given(nested(st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(st.characters()), st.text()))
def test_a_literal_in_a_module_is_the_value_and_no_more(value):
    assert repr(ast.literal_eval(literal(value))) == repr(value)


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
