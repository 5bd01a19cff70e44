format: 1
op: Mod
versions: [10, 13, 28]
reference:
  10: arithmetic.mod_10
  13: arithmetic.mod_13
  28: arithmetic.mod
accuracy: arithmetic
inputs:
  A: {shapes: broadcast}
  B: {shapes: broadcast}
vary:
  fmod: [0, 1]
enums: {fmod: [0, 1]}
