"""Accuracy profiles: for each class of operator, how far an answer may be from the expected one."""

from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from opconform.cases.dtypes import numpy_dtype
from opconform.common import paths
from opconform.common.errors import UserError, check_known, unknown
from opconform.common.yamlio import Document, Place, Section, load, mistake
from opconform.oracle.answer import Expected
from opconform.references.narrow import FULL_WIDTH, TF32, Narrow
from opconform.references.numbers import Array, DType, float_format

# A user's profile may share the name of any other built-in one. Its digest tells the two apart.
_RESERVED = ("default", "strict")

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
        ulps, factor = self.allowance(expected.dtype if expected.held_in is None else expected.held_in)
        if not ulps and not factor:
            bound = np.zeros(expected.value.shape)
        else:
            bound = np.asarray(ulps * expected.ulp + (factor * expected.error if factor else 0.0))
        return bound if expected.held_in is None else np.asarray(bound + expected.slack)


class NarrowFloat32(Section):
    """What a device that computes float32 with fewer digits may do."""

    values: Literal["float16", "bfloat16"] | None = None
    products: Literal["tf32", "bfloat16"] | None = None
    truncates: bool = False
    flush_subnormals: bool = False

    @model_validator(mode="after")
    def _says_what_is_narrow(self) -> Self:
        if self.values is None and self.products is None:
            raise ValueError("give the type of `values`, of `products`, or of both")
        for key in ("truncates", "flush_subnormals"):
            if self.values is None and getattr(self, key):
                raise mistake(f"`{key}` is about `values`, which is not given", key)
        return self

    @cached_property
    def arithmetic(self) -> Narrow:
        """These settings in the form that the references take."""
        products = TF32 if self.products == "tf32" else self.products and float_format(numpy_dtype(self.products))
        values = None if self.values is None else numpy_dtype(self.values)
        return Narrow(values, products, self.truncates, self.flush_subnormals)


class Profile(Document):
    """A named set of bounds, with one for each class of operator."""

    name: str
    version: int
    summary: str
    classes: dict[str, Accuracy]
    narrow: NarrowFloat32 | None = None

    @property
    def arithmetic(self) -> Narrow:
        return FULL_WIDTH if self.narrow is None else self.narrow.arithmetic

    @model_serializer(mode="wrap")
    def _without_absent_keys(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Leaves out the keys that are None, so that they play no part in the profile's digest."""
        return {key: value for key, value in dump(self).items() if value is not None}


class _ProfileFile(Document):
    """A profile as it is written. It takes the classes that it does not give, and `narrow`, from the one it extends."""

    name: str
    version: int
    summary: str
    extends: str | None = None
    classes: dict[str, Accuracy] = {}
    narrow: NarrowFloat32 | None = None


@cache
def builtin_profiles() -> dict[str, Path]:
    """The files of the profiles that come with the suite, by name."""
    return {file.stem: file for file in sorted(paths.PROFILES.glob("*.yaml"))}


@cache
def load_profile(name: str) -> Profile:
    """A built-in profile by name, or a user's by its path."""
    if name in builtin_profiles():
        return _read(builtin_profiles()[name])
    if not name.lower().endswith((".yaml", ".yml")):
        raise UserError(unknown("profile", name, builtin_profiles()))
    profile, place = _read(Path(name)), Place(Path(name))
    if profile.name in _RESERVED:
        raise place.at("name").error(f"'{profile.name}' is a built-in profile; give yours another name")
    known = load_profile("default").classes
    for kind in profile.classes:
        check_known("accuracy class", kind, known, place.at("classes", kind).error)
    if missing := [kind for kind in known if kind not in profile.classes]:
        raise place.at("classes").error(f"no bound is given for: {', '.join(missing)}")
    return profile


def _read(file: Path) -> Profile:
    written = load(file, _ProfileFile)
    classes, narrow = written.classes, written.narrow
    if written.extends is not None:
        check_known("built-in profile", written.extends, builtin_profiles(), Place(file).at("extends").error)
        base = load_profile(written.extends)
        classes, narrow = base.classes | classes, narrow or base.narrow
    return Profile(name=written.name, version=written.version, summary=written.summary, classes=classes, narrow=narrow)
