"""Accuracy profiles: for each class of operator, how far an answer may be from the expected one."""

from functools import cache
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from opconform.common import paths
from opconform.common.errors import UserError, check_known, unknown
from opconform.common.yamlio import Document, Place, Section, load
from opconform.oracle.answer import Expected
from opconform.references.numbers import Array, DType, float_format

_Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Allowance = tuple[_Amount, _Amount]  # ULPs, and the factor on the reference's estimate


class Accuracy(Section):
    """How far the operators of one class may be off: `ulps * ulp(expected) + factor * error`, by width of float."""

    reason: str
    signed_zeros: bool = False
    flush_subnormals: bool = False
    sound_methods: bool = False  # admit the results that a reference marks with `method`
    half: Allowance = (0, 0)
    single: Allowance = (0, 0)
    double: Allowance = (0, 0)

    def allowance(self, dtype: DType) -> Allowance:
        return {64: self.double, 32: self.single}.get(float_format(dtype).bits, self.half)

    def answers(self, expected: Expected) -> list[Expected]:
        """The reference's answer, and the alternatives to it that this class admits."""
        return [expected, *(each for each in expected.alternatives if self.sound_methods or not each.is_method)]

    def bound(self, expected: Expected) -> Array:
        """How far each element may be from its expected value."""
        ulps, factor = self.allowance(expected.dtype)
        if not ulps and not factor:
            return np.zeros(expected.value.shape)
        return np.asarray(ulps * expected.ulp + (factor * expected.error if factor else 0.0))


class Profile(Document):
    """A named set of bounds, with one for each class of operator."""

    name: str
    version: int
    summary: str
    classes: dict[str, Accuracy]


@cache
def load_profile(name: str) -> Profile:
    """A built-in profile by name, or a user's by its path."""
    builtin = {file.stem: file for file in sorted(paths.PROFILES.glob("*.yaml"))}
    if name in builtin:
        return load(builtin[name], Profile)
    if not name.lower().endswith((".yaml", ".yml")):
        raise UserError(unknown("profile", name, builtin))
    profile = load(Path(name), Profile)
    if profile.name in builtin:
        raise Place(Path(name)).at("name").error(f"'{profile.name}' is a built-in profile; give yours another name")
    known = load_profile("default").classes
    for kind in profile.classes:
        check_known("accuracy class", kind, known, Place(Path(name)).at("classes", kind).error)
    if missing := [kind for kind in known if kind not in profile.classes]:
        raise Place(Path(name)).at("classes").error(f"no bound is given for: {', '.join(missing)}")
    return profile
