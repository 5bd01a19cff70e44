# `narrow` says what may become of float32, and every other type keeps its bounds. With `values`, each float32 input,
# constant and result may be rounded to that type, and a class gives float32 its `half` pair, in that type's ULPs.
# `truncates` admits conversions that round towards zero, as Vulkan allows. The rest is explained in default.yaml.
format: 1
name: fp16
version: 1
summary: What a sound device meets that computes float32 graphs in float16, with a wide or a narrow accumulator.
extends: default
narrow:
  values: float16
  truncates: true
  flush_subnormals: true
