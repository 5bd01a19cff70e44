format: 1
op: DequantizePacked
versions: [29]
reference: gguf.dequantize_packed
accuracy: copy  # the text fixes every rounding, the signs of zeros, and gradual underflow
dtype_attributes: {output_dtype: T}
inputs:
  x: {shape: [144], range: [0, 255]}  # any bytes are a payload, and one float16 scale in 32 is not finite
attributes: {format: "gguf:q4_0", shape: [4, 64], output_dtype: auto}
values: [ordinary]
enums:
  format: &formats [
    "gguf:q4_0", "gguf:q4_1", "gguf:q5_0", "gguf:q5_1", "gguf:q8_0", "gguf:q8_1", "gguf:q2_k", "gguf:q3_k",
    "gguf:q4_k", "gguf:q5_k", "gguf:q6_k", "gguf:q8_k", "gguf:iq2_xxs", "gguf:iq2_xs", "gguf:iq3_xxs", "gguf:iq1_s",
    "gguf:iq4_nl", "gguf:iq3_s", "gguf:iq2_s", "gguf:iq4_xs", "gguf:iq1_m", "gguf:tq1_0", "gguf:tq2_0", "gguf:mxfp4",
    "gguf:nvfp4", "gguf:q1_0", "gguf:q2_0"
    ]
scenarios:
  formats:  # 16 blocks of 256 elements, or as many elements in smaller blocks
    types: {T: schema}
    combine: zip
    vary:
      format: *formats
      shape: [
        [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512],
        [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512], [8, 512],
        [8, 512], [8, 512], [8, 512], [8, 512], [8, 512]
        ]
      x: [
        [2304], [2560], [2816], [3072], [4352], [4608], [1344], [1760], [2304], [2816], [3360], [4672], [1056],
        [1184], [1568], [800], [2304], [1760], [1312], [2176], [896], [864], [1056], [2176], [2304], [576], [1152]
        ]
  special_scales:  # neighbouring bytes make zeros, subnormals, infinities, NaN and the ends of the 8-bit scales
    inputs: {x: {edges: [0, 1, 2, 3, 60, 123, 124, 126, 127, 128, 252, 254, 255], values: [edges]}}
    values: [edges]
    combine: zip
    vary:
      format: *formats
      shape: [
        [13, 32], [13, 32], [13, 32], [13, 32], [13, 32], [13, 32], [13, 256], [13, 256], [13, 256], [13, 256],
        [13, 256], [13, 256], [13, 256], [13, 256], [13, 256], [13, 256], [13, 32], [13, 256], [13, 256], [13, 256],
        [13, 256], [13, 256], [13, 256], [13, 32], [13, 64], [13, 128], [13, 64]
        ]
      x: [
        [234], [260], [286], [312], [442], [468], [1092], [1430], [1872], [2288], [2730], [3796], [858], [962],
        [1274], [650], [234], [1430], [1066], [1768], [728], [702], [858], [221], [468], [234], [234]
        ]
  tiny_scales:
    inputs: {x: {range: [0, 2]}}
    types: {T: [float32, float16]}
    combine: zip
    vary:
      format: ["gguf:q4_0", "gguf:q8_k", "gguf:mxfp4", "gguf:nvfp4"]
      shape: [[16, 32], [4, 256], [16, 32], [8, 64]]
      x: [[288], [1168], [272], [288]]
  infinite_scale:  # times a zero it is NaN; then a scale of -0
    inputs:
      x:
        value: [0, 124, 228, 27, 0, 85, 170, 255, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
                0, 128, 228, 27, 0, 85, 170, 255, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    combine: zip
    vary:
      format: ["gguf:q4_0", "gguf:q1_0", "gguf:q2_0"]
      shape: [[2, 32], [2, 128], [2, 64]]
  largest_exponent:  # the byte 255 is no NaN, and its scale is finite because it is halved
    inputs: {x: {value: [255, 16, 50, 84, 118, 152, 186, 220, 254, 1, 9, 0, 8, 17, 153, 2, 10]}}
    attributes: {format: "gguf:mxfp4", shape: [32]}
    types: {T: schema}
  default_dtype:
    attributes: {output_dtype: null}
  shapes:
    combine: zip
    vary:
      shape: [[32], [256], [2, 1, 2, 1, 2, 32], [0, 32], [3, 0], [0]]
      x: [[18], [144], [144], [0], [0], [0]]
  real_sizes:
    costly: true
    inputs: {x: {shape: [39798]}}
    attributes: {shape: [67, 1056]}
    values: [ordinary]
