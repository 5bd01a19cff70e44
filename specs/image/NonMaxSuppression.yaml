format: 1
op: NonMaxSuppression
versions: [10, 11]
reference: suppression.non_max_suppression
accuracy: exact
checker: suppression.same_boxes
inputs:
  boxes:
    supply: runtime
    value:
      - [[0, 0, 4, 4], [0, 1, 4, 5], [1, 1, 5, 5], [0, 3, 4, 7], [10, 10, 12, 13], [10, 10.5, 12, 13], [20, 0, 21, 1]]
      - [[5, 5, 9, 9], [0, 0, 2, 8], [5, 5, 9, 8], [0, 1, 2, 8], [6, 6, 7, 7], [-4, -4, -1, -1], [-4, -3.5, -1, -1]]
  scores: {shape: [2, 1, 7], range: [0, 1]}
attributes: {max_output_boxes_per_class: 4, iou_threshold: 0.3, score_threshold: 0.2}
values: [ordinary]
enums: {center_point_box: [0, 1]}
scenarios:
  limits:
    combine: zip
    vary:
      max_output_boxes_per_class: [0, 1, max, 100, 100, 100]
      iou_threshold: [0.3, 0.3, 0.3, 0, 1, 0.3]
      score_threshold: [0.2, 0.2, 0.2, 0.2, 0.2, 2]
  classes:                    # each has its own limit and suppresses only its own boxes. Scores fall from class to class
    inputs:
      scores:
        supply: runtime
        value:
          - - [0.91, 0.97, 0.83, 0.88, 0.81, 0.94, 0.86]
            - [0.69, 0.52, 0.66, 0.61, 0.64, 0.55, 0.58]
            - [0.12, 0.23, 0.38, 0.05, 0.17, 0.31, 0.14]
          - - [0.82, 0.85, 0.98, 0.93, 0.87, 0.89, 0.95]
            - [0.03, 0.11, 0.08, 0.19, 0.15, 0.06, 0.13]
            - [0.47, 0.42, 0.33, 0.28, 0.22, 0.36, 0.25]
    vary:
      max_output_boxes_per_class: [2]
  classes_in_any_order:       # by class and by score are two orders here
    inputs: {scores: {shape: [2, 3, 7]}}
  vectors_of_one:             # as in the operator's examples
    attributes: {max_output_boxes_per_class: [4], iou_threshold: [0.3], score_threshold: [0.2], center_point_box: 0}
  negative_scores:
    inputs: {scores: {range: [-4, -1]}, score_threshold: {value: -5, optional: true}}
    attributes: {max_output_boxes_per_class: 3, score_threshold: -5}
  no_iou_threshold:           # it is 0: any overlap suppresses
    inputs:
      boxes: {value: [[[0, 0, 4, 4], [3, 3, 7, 7], [4, 0, 8, 2], [9, 9, 10, 10]]]}
      scores: {supply: runtime, value: [[[0.9, 0.8, 0.7, 0.6]]]}
    attributes: {max_output_boxes_per_class: 2, iou_threshold: null, score_threshold: null}
  geometry:
    inputs:
      boxes: {value: [[[0, 0, 4, 4], [0, 0, 4, 2], [0, 0, 4, 3], [9, 9, 10, 10]]]}
      scores: {supply: runtime, value: [[[0.9, 0.8, 0.7, 0.6]]]}
    attributes: {max_output_boxes_per_class: 2, iou_threshold: 0.5}
    vary:
      boxes:                                                                  # the first: an IoU equal to the threshold
        - [[[0, 0, 4, 4], [0, 0, 4, 3], [4, 4, 0, 1], [9, 9, 10, 10]]]        # the corners swapped
        - [[[4, 0, 0, 4], [0, 3, 4, 0], [0, 0, 4, 4], [10, 9, 9, 10]]]        # the other diagonal
        - [[[-8, -8, -4, -4], [-8, -8, -4, -5], [4, 4, 8, 8], [0, 0, 1, 1]]]  # mirrored about the origin
        - [[[0, 0, 4, 4], [2, 2, 2, 2], [0, 0, 4, 3], [9, 9, 10, 10]]]        # no area
        - [[[0, 0, 0.01, 0.01], [0, 0.006, 0.01, 0.016], [0, 0, 0.01, 0.009], [0.5, 0.5, 1, 1]]]  # normalized
        - [[[0, 0, 2, 2], [4, 4, 6, 6], [0, 0, 2, 2], [9, 9, 10, 10]]]        # apart on both axes
  chain:                      # a box that was suppressed suppresses no other
    inputs:
      boxes: {value: [[[0, 0, 4, 4], [0, 1, 4, 5], [0, 2, 4, 6], [9, 9, 10, 10]]]}
      scores: {supply: runtime, value: [[[0.9, 0.8, 0.7, 0.6]]]}
    attributes: {max_output_boxes_per_class: 2, iou_threshold: 0.5}
    vary:
      scores: [[[[0.7, 0.8, 0.9, 0.6]]], [[[0.5, 0.5, 0.5, 0.5]]]]
  copies:                     # either of two equal boxes with one score may be selected, but not both
    inputs:
      boxes: {value: [[[9, 9, 10, 10], [0, 0, 4, 4], [0, 0, 4, 4], [0, 1, 4, 5]]]}
      scores: {supply: runtime, value: [[[0.6, 0.9, 0.9, 0.7]]]}
    attributes: {max_output_boxes_per_class: 2, iou_threshold: 0.5}
  score_at_threshold:         # advisory: the text speaks only of a score that is less
    inputs:
      boxes: {value: [[[0, 0, 1, 1], [2, 2, 3, 3], [4, 4, 5, 5], [6, 6, 7, 7]]]}
      scores: {supply: runtime, value: [[[0.25, 0.5, 0.75, 0.125]]]}
    attributes: {max_output_boxes_per_class: 2, score_threshold: 0.5}
  centres:                    # read as corners, the first two boxes of each row would meet the other fate
    inputs:
      boxes: {value: [[[9, 3, 8, 2], [11, 3, 8, 2], [30, 30, 4, 8], [20, 20, 1, 1]]]}
      scores: {supply: runtime, value: [[[0.9, 0.8, 0.7, 0.6]]]}
    attributes: {center_point_box: 1, max_output_boxes_per_class: 2, iou_threshold: 0.5}
    vary:
      boxes: [[[[10, 10, 1, 1], [11, 10, 1, 1], [30, 30, 4, 8], [20, 20, 1, 1]]]]
  many_boxes:
    inputs: {boxes: {shape: [2, 131, 4], range: [0.1, 1]}, scores: {shape: [2, 1, 131]}}
    attributes: {max_output_boxes_per_class: 12}
    vary:
      center_point_box: [1]
  few_boxes:
    inputs: {boxes: {shape: [1, 1, 4], range: [0.1, 1]}, scores: {shape: [1, 1, 1], range: [0.5, 1]}}
    combine: zip
    vary:
      boxes: [[1, 1, 4], [1, 0, 4], [0, 3, 4], [1, 3, 4]]
      scores: [[1, 1, 1], [1, 2, 0], [0, 2, 3], [1, 0, 3]]
  close_scores:               # neighbours in float32 decide which of each overlapping pair is kept, once in each order
    inputs:
      boxes: {value: [[[0, 0, 4, 4], [0, 1, 4, 5], [10, 0, 14, 4], [10, 1, 14, 5]]]}
      scores: {value: [[[0.75, 0.7500000596046448, 0.5000000596046448, 0.5]]]}
  real_sizes:  # few boxes pass the threshold
    costly: true
    inputs: {boxes: {shape: [9, 259, 4], range: [0.1, 1]}, scores: {shape: [9, 29, 259]}}
    attributes: {score_threshold: 0.99}
    values: [ordinary]
