format: 1
backend: tvm-llvm
faults:
  - name: resize-10-scales-read-as-roi
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'NoneType.> for size is currently unsupported'
    where: {op: Resize, version: 10}
    does: The importer takes the second input for roi, as later versions have it.

  - name: resize-11-empty-scales-count-as-given
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Only one of scales and sizes can be provided'
    where: {op: Resize, version: 11, present: sizes}
    does: It rejects the empty scales that opset 11 demands beside sizes.

  - name: resize-ignores-axes
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'index \d is out of bounds for axis 0|expects the given output image size to be a \d-dim shape|list index out of range'
    where:
      - {op: Resize, present: axes}
      - {op: pattern.transpose_resize_axes, scenario: some_axes}
      - {op: pattern.around_Resize, scenario: transposes_axes}
    does: The importer ignores axes, and looks for a scale or a size for every axis.

  - name: resize-takes-scales-in-the-order-of-the-data
    outcome: fail
    versions: ">=0.27"
    message: 'wrong (shape|value)'
    where: {op: pattern.transpose_resize_axes, scenario: ""}
    wrong: as_if(axes=[0, 1, 2, 3])
    does: The importer ignores axes, so where that lists every axis in another order, other axes are resized.
    standard: Each scale applies to the axis that stands at its position in `axes`.
    found_as: [[{op: Resize, when: size(axes) == rank(X) and axes % rank(X) != positions(axes)}]]

  - name: resize-ignores-first-two-axes
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where:
      - {op: Resize, attributes: {scales: [[2, 3, 1, 2], [1, 2, 2, 1], [2, 3, 1, 1], [1, 0.75, 1.5, 1], [1.5, 2, 2, 0.75]]}}
      - {op: Resize, scenario: aspect_ratio_of_all_axes, attributes: {keep_aspect_ratio_policy: [not_larger, not_smaller]}}
    wrong: length(got, 0) == length(X, 0) and length(got, 1) == length(X, 1) and (among(got, X) or like(got, expected))
    found_as:
      - [{op: Resize, when: "length(expected, 0) != length(X, 0) or length(expected, 1) != length(X, 1)"}]
      - [{op: Resize, present: axes, when: size(axes) != rank(X) or axes % rank(X) != positions(axes)}]
    does: >-
      The importer drops the first two scales or sizes as batch and channels, and reads neither axes nor
      keep_aspect_ratio_policy.
    standard: Every axis has a scale or a size, and any may be resized.

  - name: resize-does-not-shift-the-first-two-axes
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where: {op: Resize, scenario: half_pixel_on_kept_axes}
    wrong: among(got, X)
    does: With tf_half_pixel_for_nn, it copies the first two axes, as in every other mode.
    standard: On every axis x_original is (x_resized + 0.5) / scale, which for a scale of 1 lies between two pixels.
    found_as: [[{op: Resize, attributes: {coordinate_transformation_mode: tf_half_pixel_for_nn}, when: rank(X) > 2}]]

  - name: resize-ignores-antialias
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where:
      - {op: Resize, scenario: antialias, attributes: {antialias: 1}, unless: {attributes: {scales: [[1, 1, 2, 1.5]]}}}
      - {op: Resize, scenario: filters_in_threes, attributes: {antialias: 1}}
    wrong: as_if(antialias=0)
    does: The importer does not read antialias.
    standard: When downscaling, the filter is stretched by 1 / scale.

  - name: resize-reads-pixels-as-float32
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where:
      - {op: Resize, types: {T1: float64}}
      - {op: Resize, types: {T1: [int32, int64, uint32, uint64]}, values: specials}
      - {op: Upsample, version: 7, when: float32(X) != X, dtype: [float64, int32, int64, uint32, uint64]}
    wrong: >-
      near(got, expected, 1e-5) or abs(float32(expected)) > highest or as_if(X=float32(X)) or among(got, float32(X)) and
      among(float32(expected), got) or max(float32(X)) > highest and (got == lowest or got == highest)
    does: Each pixel passes through float32, even with nearest, so float64 and large integers lose digits.
    standard: Nearest takes one pixel of the input, and the other modes average pixels of the input's type.

  - name: resize-crop-to-one-pixel-divides-by-zero
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Divide by zero'
    where: {op: Resize, scenario: crop_regions, attributes: {sizes: [[1, 2, 1, 1]]}}
    does: It folds the division by length_resized - 1 in the branch that is not taken.

  - name: upsample-7-needs-a-fixed-image
    outcome: error
    stage: load
    versions: ">=0.27"
    message: '^AssertionError$|int\(\) argument must be .* not .(Var|Add|Sub|Mul|FloorDiv).'
    where: [{op: Upsample, version: 7, scenario: ranks}, {op: Upsample, version: 7, symbolic: true}]
    does: The importer assumes four fixed dimensions of which the last two are scaled, and fails on others with no reason.

  - name: upsample-9-scales-read-as-attribute
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "'NoneType' has no len"
    where: [{op: Upsample, version: 9}, {op: pattern.around_Upsample, opset: 9}]
    does: The importer knows only the form in which scales is an attribute.

  - name: sampling-result-not-cast-back
    outcome: fail
    versions: ">=0.27"
    message: 'wrong dtype'
    where:
      - {op: GridSample, types: {T1: [float16, bfloat16]}, unless: {attributes: {mode: nearest}}}
      - {op: GridSample, types: {T1: float32, T2: float64}}
      - {op: GridSample, scenario: linear_integers}
      - {op: RoiAlign, dtype: [float16, bfloat16]}
    wrong: near(got, expected, 0.1) or abs(got - expected) <= 1 and size(got) and any(got != 0) and highest % 2 == 1
    does: An interpolated result keeps the type that it was computed in, which is float32 or the grid's float64.
    standard: The output has the type of X.

  - name: gridsample-reflects-over-no-width
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Divide by zero'
    where: {op: GridSample, scenario: sizes, attributes: {align_corners: 1, padding_mode: reflection}}
    does: With align_corners, reflection divides by the length less one, which is 0 for an axis of one pixel.

  - name: affinegrid-stops-short-of-one
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where: {op: AffineGrid, dtype: float64, attributes: {align_corners: 1}}
    wrong: near(got, expected, 1e-5)
    does: With align_corners it spaces the positions over 2 - 1e-7, which shows in float64.
    standard: The centres of the corner pixels are -1 and 1.

  - name: nms-ignores-runtime-limits
    outcome: fail
    versions: ">=0.27"
    message: 'wrong (value|shape)'
    where:
      - {op: NonMaxSuppression, runtime: max_output_boxes_per_class, when: size(expected) > 0}
      - {op: NonMaxSuppression, runtime: iou_threshold, when: matters(iou_threshold=0.5)}
      - op: NonMaxSuppression
        runtime: score_threshold
        when: matters(score_threshold=0)
        unless: {runtime: max_output_boxes_per_class}
      - {op: pattern.around_NonMaxSuppression, scenario: [operands_from_shape, operands_from_symbolic_shape]}
    wrong: >-
      size(got) == 0 or as_if(iou_threshold=0.5) or as_if(score_threshold=0) or as_if(iou_threshold=0.5,
      score_threshold=0)
    does: >-
      For an input that is fed or computed the importer puts a constant of its own: 0 boxes, an IoU of 0.5, a score
      of 0.
    standard: All three are ordinary inputs.

  - name: nms-wrong-default-thresholds
    outcome: fail
    versions: ">=0.27"
    message: 'wrong (value|shape)|selected boxes are missing'
    where:
      - {op: NonMaxSuppression, attributes: {iou_threshold: null}, present: max_output_boxes_per_class}
      - {op: NonMaxSuppression, scenario: negative_scores, attributes: {score_threshold: null}}
    wrong: as_if(iou_threshold=0.5) or as_if(score_threshold=0) or as_if(iou_threshold=0.5, score_threshold=0)
    found_as: [[{op: NonMaxSuppression, present: max_output_boxes_per_class, unless: {present: iou_threshold}}]]
    does: An absent iou_threshold is 0.5, and an absent score_threshold is 0.
    standard: The default of iou_threshold is 0, and without a score_threshold no box is removed for its score.

  - name: nms-suppresses-iou-at-threshold
    outcome: fail
    versions: ">=0.27"
    message: 'wrong (value|shape)|selected boxes are missing'
    where:
      - {op: NonMaxSuppression, id: ['*/geometry/ordinary', '*/geometry/constant=boxes,scores']}
      - {op: NonMaxSuppression, attributes: {iou_threshold: 0}}
    wrong: as_if(iou_threshold=iou_threshold - 1e-6) or iou_threshold == 0 and size(got) <= 3
    does: It suppresses a box whose IoU equals the threshold. At 0, that is every box but the first.
    standard: Boxes "with IOU exactly equal to the threshold are kept".

  - name: nms-drops-scores-below-minus-one
    outcome: fail
    versions: ">=0.27"
    message: 'wrong (value|shape)'
    where: {op: NonMaxSuppression, scenario: negative_scores, attributes: {score_threshold: -5}}
    wrong: as_if(score_threshold=-1)
    does: It marks a suppressed box with the score -1, and takes any box that scores no higher for suppressed.
    standard: Only a score less than score_threshold removes a box.

  - name: nms-limit-narrowed-to-int32
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Literal value \d+ exceeds'
    where: {op: NonMaxSuppression, attributes: {max_output_boxes_per_class: max}}
    does: It makes an int32 of max_output_boxes_per_class, so INT64_MAX does not compile.

  - name: nms-centred-boxes-of-symbolic-length
    outcome: crash
    stage: load
    tier: full
    versions: ">=0.27"
    where: {op: NonMaxSuppression, attributes: {center_point_box: 1}, id: "*/symbolic=all"}
    does: With center_point_box=1, importing boxes whose last dimension is symbolic ends in a segmentation fault.
    standard: Any dimension of an input may be declared by a name.

  - name: resize-nearest-needs-a-known-length
    outcome: error
    stage: compile
    tier: full
    versions: ">=0.27"
    message: "'Div' object has no attribute 'value'"
    where: {op: Resize, symbolic: true, present: sizes}
    does: To see whether the scale is whole it divides the size by the input's length, and takes that for a number.

  - name: resize-bfloat16-symbolic-corners
    outcome: error
    stage: compile
    tier: full
    versions: ">=0.27"
    message: 'IntImm supports only int or uint or bool type'
    where: {op: Resize, dtype: bfloat16, symbolic: true, attributes: {coordinate_transformation_mode: align_corners}}
    does: The simplifier looks for the integer bounds of a variable that is a float, and an internal check fails.

  - name: resize-align-corners-to-one-pixel-divides-by-zero
    outcome: error
    versions: ">=0.27"
    stage: compile
    message: 'Divide by zero'
    where: {op: Resize, attributes: {coordinate_transformation_mode: align_corners}, when: shape(expected) == 1}
    does: With align_corners it divides by length_resized - 1 while compiling, which is 0 for an axis of one pixel.
    standard: The operator's example resizes two rows to one with align_corners, and takes the first.
