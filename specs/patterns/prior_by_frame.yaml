# A speech model's means and log deviations, one for each token, are spread over the frames by an alignment.
format: 1
pattern: prior_by_frame
opsets: [15]
variations: false
graph: |
  masked = Mul(statistics, mask)
  means, logs = Split<axis = 1>(masked, halves)
  aligned = Mul(path, frame_mask)
  axes = Constant<value = int64[1] {1}>()
  matrix = Squeeze(aligned, axes)
  token_means = Transpose<perm = [0, 2, 1]>(means)
  token_logs = Transpose<perm = [0, 2, 1]>(logs)
  frame_means = MatMul(matrix, token_means)
  frame_logs = MatMul(matrix, token_logs)
  centres = Transpose<perm = [0, 2, 1]>(frame_means)
  spreads = Transpose<perm = [0, 2, 1]>(frame_logs)
  deviations = Exp(spreads)
  offsets = Mul(noise, deviations)
  y = Add(centres, offsets)
inputs:
  statistics: {shape: [1, 4, 3], range: [-2, 2]}
  mask: {value: [[[1, 1, 0]]], supply: runtime}
  path: {value: [[[[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]]], supply: runtime}
  frame_mask: {value: [[1], [1], [1], [0]], supply: runtime}
  noise: {shape: [1, 2, 4]}
  halves: {value: [2, 2]}
typed: {halves: int64}
types: {T: [float32]}
values: [ordinary]
