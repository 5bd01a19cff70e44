format: 1
backend: tensorflow
faults:
  - name: not-of-ordering-becomes-its-opposite
    outcome: fail
    blame: optimizer
    versions: ">=2.21"
    where:
      op: [pattern.not_less, pattern.not_greater, pattern.not_less_or_equal, pattern.not_greater_or_equal, pattern.not_every_comparison]
      when: first == nan or second == nan
      unless: [{constant: all}, {edit: [expose, reuse], unless: {op: pattern.not_every_comparison}}]
    wrong: first == nan or second == nan
    does: Grappler turns Not(Less(a, b)) into GreaterEqual(a, b), and likewise the other orderings. That is false of NaN.
    standard: An ordering of NaN is false, so its negation is true.

  - name: pow-of-two-or-three-drops-the-broadcast
    outcome: fail
    blame: optimizer
    versions: ">=2.22"
    message: wrong shape
    where:
      - {op: pattern.pow_constant, attributes: {exponent: [[[[2]]], [[[2]], [[2]]]]}}
      - {op: pattern.pow_constant, attributes: {exponent: [[2]]}, rank: 0}
      - {op: pattern.gelu_tanh, attributes: {three: [[[[3]]], [[[3]], [[3]]]]}}
      - {op: pattern.gelu_tanh, attributes: {three: [[3]]}, rank: 0}
    wrong: near(got, expected, 0.01) or abs(got - expected) < 1e-4
    does: >-
      Grappler turns Pow by a constant that is all 2 or all 3 into products of the base, which keep the base's shape
      where the exponent would have widened it.
    standard: Pow broadcasts its two inputs.
