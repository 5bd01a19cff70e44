format: 1
op: Det
versions: [11, 22]
reference: linalg.det
accuracy: dot
inputs:
  X: {shape: [19, 3, 3]}
values: [ordinary, exact_sums, sparse_nan]
free: |
  need(rank >= 2 and first[-1] == first[-2] <= 9)
scenarios:
  orders:  # closed formulas serve up to 4 x 4, and blocked elimination the largest; one matrix gives a scalar
    inputs:
      X: {shapes: [[2, 2], [1, 1], [5, 1, 1], [5, 2, 2], [5, 4, 4], [3, 5, 5], [9, 9], [2, 19, 19]]}
    types: {T: [float32, float64]}
  batches:
    inputs:
      X: {shapes: [[3, 3, 3, 3], [1, 2, 2], [2, 1, 3, 2, 2, 2], [0, 3, 3], [2, 0, 2, 2], [2, 0, 0]]}
    values: [ordinary]
  pivoting:  # in turn: an odd and an even permutation, a tiny first pivot, two singular matrices, and a triangle
    types: {T: schema}
    inputs:
      X:
        supply: runtime
        value:
          - [[0, 2, 0], [3, 0, 0], [0, 0, 1]]
          - [[0, 2, 0], [0, 0, 3], [1, 0, 0]]
          - [[1.0e-20, 1, 2], [1, 1, 0], [2, 0, 1]]
          - [[1, 2, 3], [2, 4, 6], [1, 0, 1]]
          - [[0, 1, 2], [0, 3, 1], [0, 2, 2]]
          - [[-2, 1, 3], [0, 3, 1], [0, 0, 2]]
  rotations:  # nearly so, which no method finds hard, so that bfloat16 has a tight bound
    since: 22
    types: {T: [bfloat16]}
    inputs:
      X:
        supply: runtime
        value: [[[0.75, -0.625], [0.625, 0.75]], [[0.5, 0.8125], [0.8125, -0.5625]], [[0.25, -0.9375], [0.96875, 0.25]]]
  large_pivoting:  # zeros all down the diagonal, at an order that no closed formula serves
    inputs:
      X:
        supply: runtime
        value: [[0, 0, 0, 0, 0, 2], [0, 0, 0, 0, 3, 1], [0, 0, 0, 1, 1, 0],
                [0, 0, 2, 0, 0, 1], [0, 1, 0, 1, 0, 0], [2, 1, 0, 0, 1, 0]]
  real_sizes:
    costly: true
    values: [ordinary]
    combine: zip
    vary:
      X: [[4099, 4, 4]]
