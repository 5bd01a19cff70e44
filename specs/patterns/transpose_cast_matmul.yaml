# A Transpose is moved behind a Cast to be fused into a MatMul, which takes only some permutations.
format: 1
pattern: transpose_cast_matmul
opsets: [13]
variations: false
graph: |
  turned = Transpose<perm = [1, 0, 2]>(a)
  wide = Cast<to = 1>(turned)
  y = MatMul(wide, b)
inputs:
  a: {shape: [2, 3, 4], range: [0, 9]}
  b: {shape: [1, 1, 4, 2]}
typed: {a: uint8, b: float32}
values: [ordinary]
