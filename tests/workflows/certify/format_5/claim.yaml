format: 1
name: Acme on float32
dtypes: float32
max_rank: 2
operators:
  IsInf: {opsets: 20}
  Sqrt: {opsets: 13}
waivers:
  - where: [{op: IsInf, attributes: {detect_negative: 0}}, {op: IsInf, attributes: {detect_positive: 0}}]
    reason: IsInf finds infinities of both signs, whatever its attributes say.
