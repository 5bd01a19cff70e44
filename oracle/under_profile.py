"""A case as a profile has it judged. Only a profile for narrow hardware changes anything."""

from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from opconform.oracle.answer import Expected
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.profiles import Accuracy, Profile
from opconform.oracle.reference_call import BadReference
from opconform.oracle.solution import Solution
from opconform.references.context import Invalid, Unspecified
from opconform.references.narrow import FULL_WIDTH, Narrow
from opconform.references.numbers import is_float

NOT_DEMANDED = "not demanded under the profile"  # how a note begins
PROVES_NOTHING = "its bound is so wide that zeros would pass, so only a failure counts"
_NEGLIGIBLE = 1e-12  # a result below this may be the reference's own rounding of a zero

_latest: WeakKeyDictionary[ConcreteCase, tuple[Profile, ConcreteCase]] = WeakKeyDictionary()  # for its next backend


def under_profile(case: ConcreteCase, profile: Profile) -> ConcreteCase:
    """The case with its answer on the profile's hardware. Its model and its feeds stay the same.

    If the profile does not demand it, it is advisory, and its solution's `note` says why. Calling this again on the
    result changes nothing.
    """
    if profile.narrow is None or case.facts.violation:
        return case
    if case.solution.narrow != FULL_WIDTH or not case.solution.has_float32:
        return case
    if (known := _latest.get(case)) is None or known[0] is not profile:
        _latest.clear()
        _latest[case] = known = profile, _narrowed(case, profile)
    return known[1]


def _narrowed(case: ConcreteCase, profile: Profile) -> ConcreteCase:
    solution = _solved(case.solution, profile.arithmetic)
    if case.level == "advisory":  # for ONNX's own reasons, which are the ones to show
        return replace(case, solution=solution.with_open_elements(case.solution.answer.unspecified))
    if not solution.note:
        return replace(case, solution=solution)
    first = solution.answer.unspecified[0]  # the others mostly follow from it
    reason = Unspecified(np.array(True), not_demanded(profile, first.reason))
    return replace(case, level="advisory", solution=solution.with_open_elements([reason]))


def _solved(solution: Solution, narrow: Narrow) -> Solution:
    on_hardware = solution.on_hardware(narrow)
    try:
        return on_hardware.solved_again()
    except (Invalid, BadReference) as why:
        return on_hardware.with_open_elements(
            [Unspecified(np.array(True), f"no bound can be carried through it: {why}")]
        )


def not_demanded(profile: Profile, reason: str) -> str:
    """The note on a case that ONNX decides, and that a profile leaves out."""
    return f"{NOT_DEMANDED} {profile.name}: {reason}"


def why_advisory(note: str) -> str:
    """An advisory case's note as a sentence, which says whether ONNX or the profile leaves the case out."""
    return f"it is {note}" if note.startswith(NOT_DEMANDED) else f"ONNX does not decide its result: {note}"


def proves_nothing(narrowed: ConcreteCase, profile: Profile) -> bool:
    """Whether the profile's hardware has made the bound of an output so wide that a tensor of zeros would pass.

    That happens to long sums. A wrong answer to such a case is still wrong, but a pass shows nothing.
    """
    solution = narrowed.solution
    if solution.narrow == FULL_WIDTH or solution.checker or not solution.has_float32:
        return False
    return any(_passes_zeros(each, profile.classes[solution.accuracy]) for each in solution.answer.outputs.values())


def _passes_zeros(output: Expected, accuracy: Accuracy) -> bool:
    if not is_float(output.dtype):
        return False
    with np.errstate(all="ignore"):
        size = np.abs(output.value)
        counted = np.isfinite(size) & (size > _NEGLIGIBLE)
        if not counted.any():
            return False
        passes = (np.abs(each.value) <= accuracy.bound(each) for each in accuracy.answers(output))
        return bool(np.logical_or.reduce(list(passes))[counted].all())
