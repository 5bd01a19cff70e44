format: 1
backend: onnxruntime
faults:
  - name: resize-roi-read-as-float32
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'Tensor type mismatch'
    where: {op: Resize, types: {T2: [float16, float64]}}
    does: It reads roi as float32 whatever its type.

  - name: resize-crop-skipped-at-same-size
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: Resize, scenario: crop_regions, attributes: {sizes: [[1, 2, 5, 9]]}}
    wrong: got == X
    does: Where the output has the input's size it copies the input, and roi has no effect.
    standard: With tf_crop_and_resize, x_original runs from the start of roi to its end, whatever the sizes.

  - name: resize-aspect-ratio-ignores-negative-axes
    outcome: fail
    versions: ">=1.32"
    message: 'wrong shape'
    where: {op: Resize, scenario: aspect_ratio, attributes: {axes: [[-1, -2]]}}
    wrong: got == X
    does: With keep_aspect_ratio_policy=not_larger, axes given as negative numbers keep their lengths.
    standard: A negative axis counts from the back, and is resized like any other.
    found_as: [[{op: Resize, attributes: {keep_aspect_ratio_policy: [not_larger, not_smaller]}, when: axes < 0}]]

  - name: gridsample-huge-location-samples-the-image
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where: {op: GridSample, scenario: far_away, when: abs(grid) > 1e9}
    wrong: >-
      as_if(grid=where(abs(grid) > 1e19, -1, grid)) or padding_mode == "border" and (got == 0 or among(got, X)) and
      any(got != 0)
    does: A location of 1e20 or -1e20 is sampled as if it were -1, though one of 3e9 is padded.
    standard: A location outside [-1, 1] is handled by padding_mode, and gives 0 or the border's value.

  - name: resize-cubic-writes-only-floats
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'running Resize node.*Tensor type mismatch'
    where: {op: Resize, scenario: cubic_integers}
    does: It takes a cubic Resize of int32, and then asks the output for float32 elements.

  - name: resize-does-not-shift-an-axis-of-scale-one
    outcome: fail
    versions: ">=1.32"
    where: {op: Resize, scenario: half_pixel_on_kept_axes}
    message: 'wrong value'
    wrong: among(got, X)
    does: With tf_half_pixel_for_nn, it copies an axis whose scale is 1.
    standard: On every axis x_original is (x_resized + 0.5) / scale, which for a scale of 1 lies between two pixels.
    found_as:
      - [{op: Resize, attributes: {coordinate_transformation_mode: tf_half_pixel_for_nn}, when: shape(X) == shape(expected)}]
