# After an inverse STFT, the samples at which the windows' envelope is not zero are divided by it, and written back.
format: 1
pattern: window_envelope
opsets: [20]
variations: false
graph: |
  wave = Squeeze(x, front)
  length = Shape(wave)
  envelope = Slice(windows, front, length)
  is_covered = Greater(envelope, least)
  found = NonZero(is_covered)
  places = Transpose<perm = [1, 0]>(found)
  ids = Squeeze(places, second)
  samples = Gather(wave, ids)
  weights = Gather(envelope, ids)
  levelled = Div(samples, weights)
  updates = Reshape(levelled, flat)
  written = ScatterND(wave, places, updates)
  y = Unsqueeze(written, front)
inputs:
  x: {shape: [1, 5]}
  windows: {value: [0, 0.25, 1.5, 0, 1.25, 1.5, 0.25]}
  least: {value: 0.00001}
  front: {value: [0]}
  second: {value: [1]}
  flat: {value: [-1]}
typed: {front: int64, second: int64, flat: int64}
types: {T: [float32]}
values: [ordinary]
