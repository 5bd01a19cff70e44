format: 1
name: Second format
except_patterns: all
operators:
  Not: {opsets: 13, max_rank: 0}
waivers: [{where: {op: Not, rank: 1}, reason: None is needed.}]
