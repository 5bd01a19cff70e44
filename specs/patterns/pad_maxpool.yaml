# Pad is folded into MaxPool's own padding. That never wins a window, whereas a zero beats negative data.
format: 1
pattern: pad_maxpool
graph: |
  padded = Pad<mode = $mode>(x, widths, fill)
  y = MaxPool<kernel_shape = [3, 3], pads = $pads, auto_pad = $auto_pad, strides = $strides, ceil_mode = $ceil_mode>(padded)
inputs:
  x: {shape: [1, 2, 4, 5], range: [-4, 1]}
  widths: {value: [0, 0, 1, 0, 0, 0, 2, 1]}
  fill: {value: 0}
typed: {widths: int64}
attributes: {pads: [0, 0, 0, 0]}
focus: {T: [float32, float16, float64]}
values: [ordinary]
scenarios:
  other_fills:
    combine: zip
    vary:
      mode: [constant, constant, reflect]
      fill: [-inf, 0.5, 0]
  not_negative:  # here the fold is right
    inputs: {x: {range: [0, 4]}}
    attributes: {pads: [1, 1, 0, 0]}
  wider_than_kernel:  # some windows hold nothing but the fill
    inputs: {x: {range: [0, 4]}, widths: {value: [0, 0, 3, 0, 0, 0, 0, 1]}}
  ceil_mode:  # a window may start in Pad's margin, and not in MaxPool's
    inputs: {x: {range: [0, 4]}, widths: {value: [0, 0, 0, 0, 0, 0, 2, 2]}}
    attributes: {strides: [2, 3], ceil_mode: 1}
  auto_pad:
    attributes: {pads: null}
    vary:
      auto_pad: [SAME_UPPER]
