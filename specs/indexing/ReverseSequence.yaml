format: 1
op: ReverseSequence
versions: [10, 28]
reference: indexing.reverse_sequence
accuracy: copy
inputs:
  input: {shape: [6, 5, 19]}
  sequence_lens: {value: [6, 1, 4, 3, 2], supply: runtime}
values: [ordinary, specials, subnormals]
enums: {batch_axis: [0, 1], time_axis: [0, 1]}
free: |
  need(rank >= 2)
  batch_axis, time_axis = pick((None, None), (1, 0), (0, 1))
  batch, steps = first[:2] if time_axis else first[1::-1]
  sequence_lens = many(batch, 1, steps)
scenarios:
  axes:  # square, so that the wrong layout is a wrong answer and no error
    inputs: {input: {shape: [4, 4, 3]}, sequence_lens: {value: [4, 1, 3, 2]}}
    values: [ordinary]
    combine: zip
    vary:
      batch_axis: [0, 1]
      time_axis: [1, 0]
  batch_first:
    inputs: {input: {shape: [5, 6, 19], dtypes: schema}}
    attributes: {batch_axis: 0, time_axis: 1}
    values: [ordinary]
  lengths:  # what lies beyond a length is copied, so a length of 0 copies everything
    values: [ordinary]
    vary:
      sequence_lens: [[6, 6, 6, 6, 6], [1, 1, 1, 1, 1], [0, 5, 0, 2, 0], [0, 0, 0, 0, 0]]
  shapes:
    values: [ordinary]
    combine: zip
    vary:
      input: [[3, 2], [1, 1], [1031, 2], [3, 2, 1, 2, 3, 2], [3, 2, 0], [3, 0, 2], [0, 2, 3]]
      sequence_lens: [[3, 2], [1], [1031, 517], [2, 3], [2, 3], [], [0, 0]]
  real_sizes:
    costly: true
    inputs: {input: {shape: [131, 9, 67]}, sequence_lens: {value: [131, 1, 64, 65, 130, 2, 129, 100, 67]}}
    values: [ordinary]
