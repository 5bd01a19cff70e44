"""Where a pooling window goes. The text's formulas for the output's shape changed often, and not always rightly."""

from dataclasses import dataclass, replace
from typing import Any

from opconform.references._shared.windows import Ints, WindowAxis, window_axes
from opconform.references.context import unspecified
from opconform.references.numbers import Array


@dataclass(frozen=True)
class Wording:
    """What one version's text says about the shape, where versions differ."""

    ignores_late_windows: bool = False  # "Sliding windows that would start in the right padded region are ignored"
    floors_auto_pad: bool = False  # without ceil_mode, VALID is floor((n - k + 1) / s) and SAME is floor(n / s)
    same_keeps_size: bool = False  # auto_pad says that SAME makes "the output spatial size match the input"


def _without_late_window(axis: WindowAxis, wording: Wording) -> WindowAxis:
    """Drops a last window that starts past the input's end, where this version's text says so.

    Shape inference drops at most the one window that ceil_mode adds, so any other late window is unspecified.
    """
    if axis.last_start < axis.size:
        return axis
    if not wording.ignores_late_windows:
        unspecified(
            axis.ceil_mode,
            "ceil_mode's formula keeps a window that starts past the input, and the text gives it no value",
            shape_too=True,
        )
        return axis
    if axis.ceil_mode:  # end the padding where the window before it ends
        axis = replace(axis, after=axis.last_start - axis.stride + axis.span - axis.size)
    unspecified(
        axis.last_start >= axis.size,
        "the text ignores each window that starts in the right padding, and shape inference keeps some",
        shape_too=True,
    )
    return axis


def _mark_auto_pad(axis: WindowAxis, auto_pad: str, ceil_mode: bool, wording: Wording) -> None:
    """Marks the axes on which the text and shape inference disagree about auto_pad."""
    same = auto_pad.startswith("SAME")
    unspecified(
        ceil_mode and replace(axis, ceil_mode=True).positions != axis.positions,
        "with auto_pad, ceil_mode adds a window in shape inference and none in the text's formula",
        shape_too=True,
    )
    unspecified(
        same and axis.last_start + axis.span < axis.size,
        "a stride this long needs less than no padding, and ONNX does not say whether the input is then cropped",
    )
    unspecified(
        same and wording.same_keeps_size and axis.positions != axis.size,
        "this version's auto_pad says that SAME keeps the input's size, while shape inference divides it by the stride",
        shape_too=True,
    )
    floored = (axis.size if same else axis.size - axis.span + 1) // axis.stride
    unspecified(
        wording.floors_auto_pad and not ceil_mode and floored != axis.positions,
        "this version's formula for auto_pad rounds down, where shape inference rounds up",
        shape_too=True,
    )


def pool_axes(
    x: Array, wording: Wording, *, kernel_shape: Ints, auto_pad: str, ceil_mode: int = 0, **geometry: Any
) -> list[WindowAxis]:
    if auto_pad == "NOTSET":
        axes = window_axes(x.shape[2:], kernel_shape, ceil_mode=bool(ceil_mode), **geometry)
        return [_without_late_window(axis, wording) for axis in axes]
    axes = window_axes(x.shape[2:], kernel_shape, auto_pad=auto_pad, **geometry)
    for axis in axes:
        _mark_auto_pad(axis, auto_pad, bool(ceil_mode), wording)
    return axes
