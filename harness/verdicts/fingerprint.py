"""A short checksum of what is wrong with an answer, by which a baseline tells a fault that it lists from a new one."""

import zlib

import numpy as np

from opconform.backends.worker.wire import unpack
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.compare import tensors_of
from opconform.references.numbers import Array, is_float

_KEPT_BITS = 10  # of a wrong float. The rest may change with the order of a sum, or with the processor


def fingerprint(verdict: Verdict) -> str:
    """For a `fail` that still has its values: which elements are wrong and roughly what they are, or else its message.

    The elements that are right play no part. Nor do the figures in a checker's objection, which may be of random draws.
    """
    assert verdict.concrete is not None
    comparison, message = verdict.comparison, verdict.message_of_any_call
    if comparison.kind == "checker":
        parts = ["".join(filter(str.isalpha, message.partition(";")[0])).encode()]
    elif comparison.wrong and verdict.got is not None:
        got = tensors_of(unpack(verdict.got), verdict.concrete.solution.answer)
        parts = [np.packbits(mask).tobytes() + _roughly(got[name][mask]) for name, mask in comparison.wrong.items()]
    else:
        parts = [message.encode()]
    return f"{zlib.crc32(b'/'.join(parts)):08x}"


def _roughly(values: Array) -> bytes:
    if values.dtype.kind == "c":
        return _roughly(values.real) + _roughly(values.imag)
    if not is_float(values.dtype):
        return ascii(values.tolist()).encode()
    with np.errstate(all="ignore"):  # a signalling NaN, or a number that rounds past the largest
        fraction, exponent = np.frexp(values.astype(np.float64))
        rounded = np.ldexp(np.round(np.ldexp(fraction, _KEPT_BITS)), exponent - _KEPT_BITS)
    return np.where(np.isnan(rounded), np.nan, rounded).astype("<f8").tobytes()
