# Pad is folded into AveragePool's own padding, which counts in the divisor only with count_include_pad.
format: 1
pattern: pad_averagepool
graph: |
  padded = Pad<mode = $mode>(x, widths, fill)
  y = AveragePool<kernel_shape = [3, 3], pads = $pads, auto_pad = $auto_pad, count_include_pad = $count_include_pad>(padded)
inputs:
  x: {shape: [1, 2, 4, 5]}
  widths: {value: [0, 0, 1, 0, 0, 0, 2, 1]}
  fill: {value: 0}
typed: {widths: int64}
attributes: {pads: [0, 0, 0, 0], count_include_pad: 1}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  divisor:  # Pad's zeros always count. With pads of its own that do not, no one AveragePool will do
    combine: zip
    vary:
      count_include_pad: [null, 0, 0, 1]
      pads: [[0, 0, 0, 0], [0, 0, 0, 0], [1, 1, 0, 0], [1, 1, 0, 0]]
  other_fills:
    combine: zip
    vary:
      mode: [constant, edge]
      fill: [1.5, 0]
  wider_than_kernel:
    inputs: {widths: {value: [0, 0, 3, 0, 0, 0, 0, 1]}}
  auto_pad:
    attributes: {pads: null, count_include_pad: 0}
    vary:
      auto_pad: [SAME_UPPER]
