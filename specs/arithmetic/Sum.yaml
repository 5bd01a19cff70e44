format: 1
op: Sum
versions: [6, 8, 13]
reference: {6: arithmetic.total_6, 8: arithmetic.total}
accuracy: dot
inputs:
  data_0: {shapes: {6: any, 8: broadcast}}
  data_1: {shapes: {6: any, 8: broadcast}}
scenarios:
  one_input:
    inputs: {data_1: null}
  three_inputs:
    inputs:
      data_2: {shape: [23, 29], dtypes: schema}
    values: [ordinary, specials]
  five_broadcast:
    since: 8
    inputs:
      data_0: {shape: [4]}
      data_1: {shape: [3, 1]}
      data_2: {shape: []}
      data_3: {shape: [2, 1, 1]}
      data_4: {shape: [2, 3, 4]}
    values: [ordinary]
  ten_inputs:
    inputs:
      data_0: {shape: [5, 19]}
      data_1: {shape: [5, 19]}
      data_2: {shape: [5, 19]}
      data_3: {shape: [5, 19]}
      data_4: {shape: [5, 19]}
      data_5: {shape: [5, 19]}
      data_6: {shape: [5, 19]}
      data_7: {shape: [5, 19]}
      data_8: {shape: [5, 19]}
      data_9: {shape: [5, 19]}
    values: [ordinary]
