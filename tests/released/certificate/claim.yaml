format: 1
name: Released
except_patterns: all
operators:
  Not: {opsets: 13, max_rank: 0}
