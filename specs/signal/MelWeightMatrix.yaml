format: 1
op: MelWeightMatrix
versions: [17]
reference: mel.mel_weight_matrix
accuracy: arithmetic
dtype_attributes: {output_datatype: T3}
# One band, whose centre in mels is 400 Hz and holds its only bin. The text decides few other matrices.
# The bands are narrow, so that moving their corners to whole bins, as ONNX's test vector does, gives the same.
inputs:
  num_mel_bins: {value: 1}
  dft_length: {value: 7}
  sample_rate: {value: 1400}
  lower_edge_hertz: {value: 300}
  upper_edge_hertz: {value: 510}
attributes: {output_datatype: auto}
free: |
  # One band, so narrow that it holds one bin. These three frequencies are evenly spaced in mels.
  root, factor = between(20, 60), between(1, 3)
  lower_edge_hertz, centre, upper_edge_hertz = [factor * (root + a) * (root + b) - 700 for a, b in ((0, 0), (0, 1), (1, 1))]
  position, share = between(1, 3), between(3, 6)
  num_mel_bins, dft_length, sample_rate = 1, position * share, centre * share
  need(lower_edge_hertz > 0 and lower_edge_hertz * (dft_length + 1) >= centre * dft_length)
scenarios:
  one_bin:  # the centres are at 1600 Hz
    types: {T1: [int64], T2: [float32], T3: [float32]}
    attributes: {output_datatype: null}
    combine: zip
    vary:
      dft_length: [8, 5, 12]
      sample_rate: [6400, 4000, 4800]
      lower_edge_hertz: [1416, 1416, 1416]
      upper_edge_hertz: [1800, 1800, 1800]
  all_float16:
    types: {T1: [int64], T2: [float16], T3: [float16]}
  filter_banks:
    checker: mel.is_filter_bank
    types: {T1: [int64], T2: [float32], T3: [float32]}
    combine: zip
    vary:
      num_mel_bins: [8, 5, 80]
      dft_length: [16, 63, 400]
      sample_rate: [8192, 8000, 16000]
      lower_edge_hertz: [0, 125, 0]
      upper_edge_hertz: [4096, 3800, 8000]
  real_sizes:
    costly: true
    checker: mel.is_filter_bank
    types: {T1: [int64], T2: [float32], T3: [float32]}
    attributes: {num_mel_bins: 80, dft_length: 2048, sample_rate: 16000, lower_edge_hertz: 0, upper_edge_hertz: 8000}
