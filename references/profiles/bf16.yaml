# The format is explained in fp16.yaml.
format: 1
name: bf16
version: 1
summary: What a sound device meets that computes float32 graphs in bfloat16, with a wide or a narrow accumulator.
extends: default
narrow:
  values: bfloat16
  truncates: true
  flush_subnormals: true
