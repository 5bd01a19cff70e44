format: 1
backend: reference
faults:
  - name: resize-10-scales-read-as-roi
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'output_size is None and scale_factors is None'
    where: {op: Resize, version: 10}
    does: It takes the second input for roi, as later versions have it.

  - name: resize-11-lacks-tf-half-pixel-for-nn
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'Invalid coordinate_transformation_mode'
    where: {op: Resize, attributes: {coordinate_transformation_mode: tf_half_pixel_for_nn}}
    does: It calls a mode of opset 11 invalid.

  - name: resize-bool-is-not-inexact
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'data type .*bool.* not inexact'
    where: {op: Resize, types: {T1: bool}}
    does: It asks numpy for the floating-point limits of bool.

  - name: resize-nearest-is-a-weighted-sum
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where:
      op: Resize
      scenario: ""
      values: specials
      types: {T1: [float16, bfloat16, float32, float64, int64, uint64]}
      attributes: {mode: [null, nearest]}
    wrong: >-
      got == nan or got == 0 and expected == 0 or isinf(expected) and got == sign(expected) * highest or near(got,
      expected, 1e-15) or float64(expected) > highest
    does: >-
      Nearest is a sum in float64 with weights of 0 and 1. A NaN or an infinity turns its neighbours into NaN, and a
      64-bit integer loses digits.
    standard: Nearest takes one pixel of the input.

  - name: upsample-7-scales-attribute
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "unexpected keyword argument 'scales'"
    where: {op: Upsample, version: 7}
    does: It knows only the form in which scales is an input.

  - name: gridsample-empty-result-not-a-tuple
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'does not return a tuple'
    where: {op: GridSample, empty: true}
    does: For an empty output it returns a bare array, which its own evaluator rejects.

  - name: gridsample-reflects-over-no-width
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'cannot convert float infinity to integer'
    where: {op: GridSample, scenario: sizes, attributes: {align_corners: 1, padding_mode: reflection}}
    does: With align_corners, reflection divides by the length less one, which is 0 for an axis of one pixel.

  - name: gridsample-float64-located-in-float32
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where: {op: GridSample, types: {T1: float64, T2: float64}}
    wrong: abs(got - expected) <= 1e-5 * max(abs(where(isfinite(X), X, 0)))
    does: It holds locations in float32, so a float64 result has seven digits.
    standard: Both the image and the grid are float64.

  - name: gridsample-integer-weights
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where: {op: GridSample, scenario: linear_integers, types: {T1: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}}
    wrong: got == 0
    does: It holds the weights in the image's type, where every fraction is 0.
    standard: For integers, "intermediate values are computed as floating point and cast to integer at the end".

  - name: roialign-10-shifts-by-half-a-pixel
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where: {op: RoiAlign, version: 10, unless: {scenario: no_regions}}
    wrong: >-
      as_if(rois=rois - 0.5 / spatial_scale) or like(got, expected) or mode == 'max' and min(X) / 4 <= got <= max(X) and
      got != 0
    does: It applies the default of opset 16, half_pixel, to opset 10.
    standard: Opset 10 has no shift. Opset 16 names its omission the "backward-compatible behavior".

  - name: resize-drops-imaginary-parts
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where: {op: Resize, dtype: complex, unless: {version: 10}}
    wrong: imag(got) == 0 and (near(got, real(expected)) or not all(isfinite(X)) and any(got == nan))
    does: It converts the input to float64 in every mode, which discards the imaginary parts.
    standard: Each output is a weighted average of the input's values, or the nearest of them, and they may be complex.

  - name: resize-strings-as-floats
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'could not convert string to float|numpy.object_.* not inexact'
    where: {op: Resize, dtype: string}
    does: It converts the input to float64 even for nearest, which only copies.

  - name: resize-nearly-whole-coordinate-takes-the-pixel-before
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where: {op: Resize, scenario: symmetric_nearly_whole}
    wrong: positions(got) % 3 == 0 and among(float16(got), float16(X))
    found_as: [[{op: Resize, attributes: {mode: [linear, cubic], coordinate_transformation_mode: half_pixel_symmetric}}]]
    found_wrong: among(float16(got), float16(X))
    does: >-
      It takes the weights from a coordinate just above a whole number, and the neighbours from that coordinate plus a
      padding, which rounds to a whole number. The result is the pixel before the right one.
    standard: Linear interpolation at a whole coordinate gives the pixel there.
