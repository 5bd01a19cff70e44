# Drafted for reference 1.24.0. It held at the standard tier.
format: 1
opsets: 7-29
except_patterns: all
operators:
  Not: {}
