format: 1
vectors:
  test_roialign_mode_max: >-
    RoiAlign says that "the value of the sampled locations are computed directly through bilinear interpolation", and
    mode only names how those values are pooled. The vector takes the largest of a sample's four weighted corners in
    place of their sum, so a constant image does not pool to that constant.
