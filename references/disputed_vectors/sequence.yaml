format: 1
vectors:
  test_sequence_insert_at_front: >-
    Its position has the shape [1]. SequenceInsert-11 says of position: "It must be a scalar(tensor of empty shape)."
