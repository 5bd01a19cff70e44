format: 1
op: SequenceEmpty
versions: [11]
reference: sequence.empty
accuracy: copy
dtype_attributes: {dtype: S}
attributes: {dtype: auto}
scenarios:
  default_type:
    attributes: {dtype: null}
