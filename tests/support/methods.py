"""Judging a numpy method on an operator's required cases, in this process.

A method takes the node's inputs by position, in their own dtypes and with None for an absent one. It takes by name
whichever attributes it lists, with the schema's defaults filled in, and also `version`, the operator's, `outputs`, the
names of those that the node has, and `out`, the dtype of the first. It returns an array, or a tuple with a value for
each output. It raises NotImplementedError for a case that it does not cover.
"""

import inspect
from functools import cache, partial

import numpy as np
import pytest

from opconform.cases.rows import attribute_values
from opconform.cases.selecting.filters import Selection
from opconform.common import paths
from opconform.harness.suite import Suite
from opconform.oracle.compare import compare
from opconform.oracle.profiles import load_profile
from opconform.oracle.rows import RowSolver


@cache
def required_solutions(*patterns):
    """The required cases whose ids match, each with its solution. Of cases that mean the same, only the first."""
    operators = list({pattern.partition("-")[0] for pattern in patterns})
    selection = Selection(cases=patterns, ops=operators if all(map(str.isalnum, operators)) else ())
    solver, found = RowSolver(), {}
    for case in Suite(paths.GENERATED, selection).cases():
        if (
            case.level == "required"
            and not (case.facts.spelling or case.facts.violation)
            and (key := (case.model_def.answer_key, case.values)) not in found
        ):
            found[key] = case, solver.get(case.model_def, case.values)
    return list(found.values())


def failures(method, *patterns, profile="default"):
    """What the comparator says of each required case that the method fails, by the case's id.

    `failures(np.sqrt, "Sqrt-13/float32")` takes patterns of ids as `--case` does.
    """
    return dict(_each_failure(method, patterns, profile))


def _each_failure(method, patterns, profile):
    classes, judged = load_profile(profile).classes, 0
    for case, solution in required_solutions(*patterns):
        try:
            got = outputs_of(method, solution)
        except NotImplementedError:
            continue
        judged += 1
        comparison = compare(solution, got, classes[case.model_def.accuracy])
        if comparison.problem:
            yield case.id, "; ".join([comparison.problem, *comparison.details[:1]])
    assert judged, f"the method covers no required case of {patterns}"


def assert_sound(method, *patterns, profile="default"):
    failed = failures(method, *patterns, profile=profile)
    assert not failed, f"{len(failed)} cases fail:\n" + "\n".join(f"{k}: {v}" for k, v in list(failed.items())[:6])


def assert_caught(method, *patterns, profile="default"):
    """It must fail by a value. A wrong shape or dtype is a slip in the method, and would show nothing."""
    slips = []
    for _, problem in _each_failure(method, patterns, profile):
        if problem.startswith(("wrong value", "not a right answer")):
            return
        slips.append(problem)
    raise AssertionError(slips[0] if slips else f"every required case of {patterns} passes")


def each_is_sound(methods, cases="{}"):
    """Makes a test that each of a table's methods passes. Give it a name that starts with `test_`.

    An entry is a tuple of a method and its patterns of ids. Or it is a method alone, whose name starts with one
    pattern and a colon, and then `cases` may put more around that pattern.
    """
    return _test_of_each(methods, cases, assert_sound)


def each_is_caught(methods, cases="{}"):
    """Like `each_is_sound`, but each method must fail some case."""
    return _test_of_each(methods, cases, assert_caught)


def each_is_sound_only_by_default(methods):
    """Like `each_is_sound`, but each method must also fail some case under the strict profile."""
    return _test_of_each(methods, "{}", assert_sound, partial(assert_caught, profile="strict"))


def _test_of_each(methods, cases, *checks):
    @pytest.mark.parametrize("name", methods)
    def test(name):
        entry = methods[name]
        method, *patterns = entry if isinstance(entry, tuple) else (entry, cases.format(name.partition(":")[0]))
        for check in checks:
            check(method, *patterns)

    return test


def outputs_of(method, solution):
    model_def = solution.model_def
    operands = [solution.inputs.get(name) for name in model_def.operator.inputs]
    while operands and operands[-1] is None:
        operands.pop()
    offered = {**model_def.operator.defaults, **attribute_values(model_def), "version": model_def.operator.version}
    offered["out"] = model_def.type_of(model_def.outputs[0]).numpy
    offered["outputs"] = model_def.outputs
    named = () if isinstance(method, np.ufunc) else inspect.signature(method).parameters
    with np.errstate(all="ignore"):
        result = method(*operands, **{name: value for name, value in offered.items() if name in named})
    results = result if isinstance(result, tuple) else (result,)
    return [np.asarray(each) if isinstance(each, np.generic) else each for each in results]
