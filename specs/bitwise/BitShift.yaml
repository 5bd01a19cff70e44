format: 1
op: BitShift
versions: [11, 28]
reference:
  11: bitwise.shift_within_width
  28: bitwise.shift
accuracy: exact
inputs:
  X: {shapes: broadcast, values: [ordinary, specials, wide, edges]}
  Y:
    shapes: broadcast
    range: [0, 7]
    edges: [-128, -1, 0, 1, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 255, 256]
    values: [ordinary, edges]
vary:
  direction: [LEFT, RIGHT]
enums: {direction: [LEFT, RIGHT]}
