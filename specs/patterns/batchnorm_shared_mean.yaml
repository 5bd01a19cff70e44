# In training the running mean is updated in place, which is right only if nothing else reads the old one.
format: 1
pattern: batchnorm_shared_mean
variations: false
graph: |
  mean = Neg(offset)
  y, running_mean, running_variance = BatchNormalization<training_mode = 1>(x, scale, mean, mean, variance)
inputs:
  x: {value: [[[1, 3]], [[3, 1]]], supply: runtime}
  offset: {value: [8], supply: runtime}
  scale: {value: [2]}
  variance: {value: [4], supply: runtime}
outputs: [y]
types: {T: [float32]}
values: [ordinary]
