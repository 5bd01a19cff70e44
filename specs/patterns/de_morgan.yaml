# Not(a) and Not(b) becomes Not(a or b), and so on. Two Nots cancel.
format: 1
pattern: de_morgan
graph: |
  not_a = Not(a)
  not_b = Not(b)
  neither = And(not_a, not_b)
  either = Not(neither)
  not_both = Or(not_a, not_b)
  twice = Not(not_a)
  same = Xor(twice, not_b)
inputs:
  a: {shapes: any}
  b: {shapes: any}
focus: {T: [bool]}
values: [ordinary, simple]
