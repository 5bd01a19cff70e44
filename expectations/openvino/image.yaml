format: 1
backend: openvino
faults:
  - name: resize-ignores-antialias-and-exclude-outside
    outcome: fail
    versions: ">=2026.5"
    where: {op: Resize, when: '(antialias or exclude_outside) and matters(antialias=0, exclude_outside=0)'}
    wrong: as_if(antialias=0, exclude_outside=0)
    does: The answer is the same with and without either attribute.
    standard: >-
      antialias stretches the filter when downsampling, and exclude_outside gives no weight to samples outside the
      tensor.

  - name: resize-ignores-the-aspect-ratio
    outcome: fail
    versions: ">=2026.5"
    message: ^wrong shape
    where:
      op: Resize
      attributes: {keep_aspect_ratio_policy: [not_larger, not_smaller]}
      when: matters(keep_aspect_ratio_policy='stretch')
    wrong: as_if(keep_aspect_ratio_policy='stretch')
    does: The output has the given sizes, whatever keep_aspect_ratio_policy says.
    standard: With not_larger or not_smaller, one scale serves all the axes.

  - name: cubic-resize-of-inner-axes
    outcome: fail
    versions: ">=2026.5"
    where: {op: Resize, scenario: filtered_ranks, rank: 4, attributes: {mode: cubic}}
    wrong: any(got == poison)
    does: >-
      With the channels last, it writes a part of the output with wrong values and leaves the rest unwritten. With the
      channels first the same image comes out right.
    standard: The cubic mode interpolates along whichever axes are scaled.

  - name: roialign-samples-once-by-default
    outcome: fail
    versions: ">=2026.5"
    where: {op: RoiAlign, attributes: {sampling_ratio: null}, when: matters(sampling_ratio=1)}
    wrong: as_if(sampling_ratio=1) or near(got, answer(sampling_ratio=1), 1e-3)
    does: Without sampling_ratio it answers as for 1. With an explicit 0 it is right.
    standard: The default is 0, which takes ceil(roi_width / output_width) points.

  - name: roialign-maximum-starts-from-zero
    outcome: fail
    versions: ">=2026.5"
    where:
      - {op: RoiAlign, attributes: {mode: max}, present: sampling_ratio, when: expected < 0}
      - {op: RoiAlign, attributes: {mode: max, sampling_ratio: null}, when: answer(sampling_ratio=1) < 0}
    wrong: got == 0 and (expected < 0 or sampling_ratio == 0 and answer(sampling_ratio=1) < 0)
    does: With mode=max, a bin whose samples are all negative gives 0.
    standard: The bin's value is the maximum of its interpolated samples, which is then negative.

  - name: suppression-at-the-threshold
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)|boxes are missing'
    where:
      - {op: NonMaxSuppression, attributes: {iou_threshold: [null, 0]}, when: size(expected) > 0}
      - {op: NonMaxSuppression, scenario: geometry, unless: {id: '*/boxes=*'}}
    wrong: iou_threshold > 0 and as_if(iou_threshold=iou_threshold - 1e-6) or as_if(max_output_boxes_per_class=1)
    does: A box whose overlap equals iou_threshold is suppressed. At the default of 0, so is one that overlaps nothing.
    standard: Only an overlap strictly greater than the threshold suppresses a box.

  - name: suppression-with-a-limit-past-int32
    outcome: [fail, error]
    versions: ">=2026.5"
    message: '^wrong shape|Cannot get dims for non static shape'
    varies: true
    where: {op: NonMaxSuppression, runtime: max_output_boxes_per_class, when: max_output_boxes_per_class >= 2 ** 31}
    wrong: size(got) == 0 or all(0 <= got < length(boxes, 1)) and any(got != 0)
    does: >-
      The largest int64, fed at run time, becomes a limit of -1. It then selects no box, returns the rows of an earlier
      call, or fails a check of its own.
    standard: max_output_boxes_per_class is an int64, and a limit that is never reached suppresses nothing.
