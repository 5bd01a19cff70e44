format: 1
op: STFT
versions: [17]
reference: fourier.stft
accuracy: dot
inputs:
  signal: {shapes: [[2, 21, 1], [1, 8, 1], [0, 12, 1]]}
  frame_step: {value: 3}
  window: {shape: [8]}
  frame_length: {value: 8}
values: [ordinary, exact_sums]
vary:
  onesided: [0]
enums: {onesided: [0, 1]}
free: |
  need(rank == 3 and first[2] in (1, 2))
  frame_step, length = between(1, 4), between(1, first[1])
  window, frame_length = pick(((length,), length), ((length,), None), (None, length))
  onesided = maybe(between(0, 1)) if first[2] == 1 else 0
scenarios:
  steps:  # frames that overlap, touch and leave gaps, with and without samples left over
    values: [ordinary]
    inputs: {signal: {shape: [3, 24, 1]}}
    vary:
      frame_step: [1, 4, 8, 11, 16, 17, 100]
      onesided: [0, 1]
  four_points:  # whole numbers transform exactly, so that bfloat16 has a tight bound
    values: [exact_sums]
    inputs: {signal: {shape: [2, 21, 1], dtypes: [bfloat16]}, window: {shape: [4]}, frame_length: {value: 4}}
  window_gives_the_length:
    values: [ordinary]
    inputs: {signal: {shape: [2, 21, 1]}, window: {shape: [5]}, frame_length: null}
    vary:
      window: [[1], [2], [6], [16], [21]]
      onesided: [0]
  rectangular:
    values: [ordinary]
    inputs: {signal: {shape: [2, 21, 1]}, window: null}
    vary:
      frame_length: [1, 5, 6, 16, 21]
      onesided: [0]
  one_frame:  # with neither a window nor a length, the frame is the whole signal
    values: [ordinary]
    inputs: {signal: {shape: [2, 7, 1]}, window: null, frame_length: null}
    vary:
      onesided: [0]
  complex:
    inputs:
      signal: {shape: [3, 21, 2], dtypes: schema}
      window: {optional: true}
      frame_length: {optional: true}
    attributes: {onesided: 0}
  complex_odd_frames:
    values: [ordinary]
    inputs: {signal: {shape: [1, 21, 2]}, window: {shape: [5]}, frame_length: {value: 5}}
    attributes: {onesided: 0}
  speech:  # 25 ms frames every 10 ms, at 16 kHz
    values: [ordinary]
    inputs:
      signal: {shape: [1, 1031, 1], dtypes: [float32, float64]}
      frame_step: {value: 160}
      window: {shape: [400], range: [0, 1], supply: constant}
      frame_length: {value: 400}
  shorter_than_a_frame:
    values: [ordinary]
    inputs: {signal: {shape: [2, 7, 1]}}
  real_sizes:
    costly: true
    inputs:
      signal: {shape: [9, 8009, 1]}
      frame_step: {value: 160}
      window: {shape: [512], range: [0, 1], supply: constant}
      frame_length: {value: 512}
    values: [ordinary]
