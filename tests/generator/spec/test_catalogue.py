"""Every kind of mistake in a spec is named, with its line."""

import re

import pytest

from opconform.common.errors import UserError

from support.spec_samples import ISINF, SPEC, plans_of


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("op: IsInf", "op: IsInff", "1: unknown operator 'IsInff'; did you mean 'IsInf'?"),
        ("[10, 20]", "[10, 19]", "2: IsInf has no version 19 in force at opset 7 or later; it has [10, 20]"),
        ("is_inf", "isinf", "3: unknown reference function 'isinf'; did you mean 'is_inf'?"),
        ("logical.", "logicl.", "3: unknown reference module 'logicl'; did you mean 'logical'?"),
        ("logical.is_inf", "os.system", "3: unknown reference module 'os'"),
        ("exact", "exakt", "4: unknown accuracy class 'exakt'; did you mean 'exact'?"),
        ("accuracy:", "acuracy:", "4: unknown key 'acuracy'; did you mean 'accuracy'?"),
        ("accuracy: exact", "", "1: the key 'accuracy' is missing"),
        ("X:", "x:", "6: unknown IsInf input 'x'; did you mean 'X'?"),
        ("schema", "[flaot32]", "6: unknown dtype 'flaot32'; did you mean 'float32'?"),
        ("schema", "[int32]", "6: IsInf does not take int32 for X"),
        ("specials", "special", "6: unknown value set 'special'; did you mean 'specials'?"),
        ("shapes: any", "shape: [2, -1]", "6: inputs.X.shape.1: input should be greater than or equal to 0"),
        ("shapes: any", "shape: [99999, 99999]", "6: an input has at most"),
        ("shapes: any, ", "", "1: IsInf-10 needs a `shape`, `shapes` or `value` for X"),
        ("detect_positive", "detect_postive", "9: unknown IsInf attribute 'detect_postive'; did you mean 'detect_pos"),
        ("detect_positive", "detect_negative", '9: found duplicate key "detect_negative"'),
        ("positive: [0, 1]", "positive: [0, 0.5]", "9: expected a whole number, not 0.5"),
        ("positive: [0, 1]", "positive: [0, 1", "10: expected ',' or ']'"),
        ("op: IsInf", "op: !!python/name:os.system", "1: could not determine a constructor"),
        ("op: IsInf", "op: IsInf\n    domain: com.example", "2: onnx.defs does not know com.example.IsInf"),
    ],
)
def test_a_mistake_is_named_with_its_line(expanded, old, new, message):
    with pytest.raises(UserError, match=re.escape(f"spec.yaml:{message}")):
        expanded(ISINF.replace(old, new))


@pytest.mark.parametrize("key", ["reference", "checker", "made_by"])
@pytest.mark.parametrize(
    "name",
    [
        *("numpy.testing.runstring", "numpy.f2py.compile", "scipy.io.savemat", "os.system", "builtins.exec"),
        *("numpy.savetxt", "numpy.load", "numpy.memmap", "numpy.test", "scipy.special.test"),
        *("{outside}/outside.f", "{outside}/outside.py:f", "../outside.f", "../outside.py:f"),
    ],
)
def test_a_spec_names_only_functions_that_compute(saved, tmp_path, key, name):
    (tmp_path / "outside.py").write_text("raise SystemExit('it ran')")
    old = {"reference": "reference: mine.f", "checker": "values: [ordinary]", "made_by": "shape: [2]"}[key]
    file = saved(SPEC, old, f"{key}: '{name.format(outside=tmp_path)}'", name="specs/file.yaml")
    with pytest.raises(UserError, match=r"unknown reference module|not a function of arrays|is not `module.function`"):
        plans_of(file)
