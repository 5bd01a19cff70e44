# Equal nodes are merged, and so are those of a commutative operator with exchanged operands. Sub and Less are not such.
format: 1
pattern: twin_operand_order
graph: |
  forward = Sub(a, b)
  backward = Sub(b, a)
  below = Less(a, b)
  above = Less(b, a)
  y = Mul(forward, backward)
  z = Or(below, above)
inputs:
  a: {shapes: any}
  b: {shapes: any}
focus: {T: [float32, int32]}
values: [ordinary]
