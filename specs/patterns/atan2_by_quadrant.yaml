# ONNX has no atan2. Exporters take Atan of the quotient, and add or subtract pi in the left half of the plane.
format: 1
pattern: atan2_by_quadrant
opsets: [20]
variations: false
graph: |
  real = Gather<axis = -1>(x, real_at)
  imaginary = Gather<axis = -1>(x, imaginary_at)
  slope = Div(imaginary, real)
  angle = Atan(slope)
  is_upper = Greater(imaginary, zero)
  raised = Add(angle, pi)
  lowered = Sub(angle, pi)
  turned = Where(is_upper, raised, lowered)
  is_left = Less(real, zero)
  phase = Where(is_left, turned, angle)
  y = Concat<axis = 0>(magnitude, phase)
inputs:
  x: {shape: [3, 5, 2]}
  magnitude: {shape: [3, 5]}
  zero: {value: 0}
  pi: {value: 3.141592653589793}
  real_at: {value: 0}
  imaginary_at: {value: 1}
typed: {real_at: int64, imaginary_at: int64}
types: {T: [float32]}
values: [ordinary]
