format: 1
backend: onnxruntime
faults:
  - name: range-gather-becomes-slice-across-zero
    outcome: fail
    versions: ">=1.32"
    blame: optimizer
    message: 'wrong shape'
    where: {op: pattern.range_gather, runtime: limit, when: (start < 0) != (limit < 0)}
    wrong: size(got) == 0
    found_as: [[{op: Range, when: (start < 0) != (limit < 0)}, Gather]]
    does: >-
      It turns a Gather whose indices are a Range into a Slice with the same start, limit and step. If just one of start
      and limit is negative, Slice counts that one from the end, and so picks other elements or none.
    standard: Range counts through zero, and Gather reads each negative index on its own from the end of the axis.

  - name: attention-fusion-reads-the-scale-as-float32
    outcome: error
    stage: compile
    versions: ">=1.32"
    blame: optimizer
    message: 'MutableData.*T = float.*Tensor type mismatch'
    where: {op: pattern.packed_attention, dtype: float64}
    does: While its AttentionFusion matches a vision transformer's attention, it reads a float64 constant as float32.

  - name: attention-fusion-removes-an-output
    outcome: error
    stage: compile
    versions: ">=1.32"
    blame: optimizer
    message: 'Failed to find node output or a constant initializer producing output'
    where: {op: pattern.packed_attention_cached}
    does: It fuses a vision transformer's attention although the values are an output of the graph, and so loses them.
