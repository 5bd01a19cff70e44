format: 1
backend: tvm-llvm
faults:
  - name: sequence-input-has-no-length
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "object of type 'Var' has no len"
    where: {op: [SequenceErase, SequenceInsert, SequenceLength]}
    does: The importer declares a sequence that is an input of the graph as a tensor, and then asks for its length.

  - name: sequence-input-indexed-as-a-tuple
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'must be TupleType, but expression \w+ has type R.Tensor|Tuple \w+ cannot be accessed with negative index'
    where: {op: SequenceAt, unless: [{scenario: built}]}
    does: The importer declares a sequence that is an input of the graph as a tensor, and then indexes it as a tuple.

  - name: concatfromsequence-of-an-input-never-ends
    outcome: [timeout, crash]
    versions: ">=0.27"
    where: {op: ConcatFromSequence, scenario: fed}
    does: >-
      The importer makes a list of a sequence that is an input of the graph. Its variable yields an item for every
      index, so the list grows until time or memory runs out.
    standard: The input is a sequence of tensors, which may be an input of the graph like any other value.

  - name: sequenceinsert-negative-position-off-by-one
    outcome: fail
    versions: ">=0.27"
    where: {op: SequenceInsert, scenario: built, attributes: {position: [-2, -1]}, constant: position}
    wrong: as_if(position=position + 1) or as_if(position=None)
    found_as: [[SequenceConstruct, {op: SequenceInsert, when: position < 0}]]
    does: A negative position p is read as n + p + 1, so -1 appends, and -n inserts after the first tensor.
    standard: A negative position counts from the back and the accepted range is [-n, n], so -n is the front.

  - name: splittosequence-scalar-split-makes-even-chunks
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: SplitToSequence, attributes: {split: [4, 500]}, constant: split}
    wrong: among(got, input)
    found_as: [[{op: SplitToSequence, when: rank(split) == 0 and any(shape(input) % split)}]]
    does: The importer keeps only the number of chunks, so 6 elements split by 4 become 3 and 3.
    standard: All chunks have the size split, and the last one alone may be smaller.

  - name: splittosequence-one-chunk-is-a-tensor
    outcome: fail
    versions: ">=0.27"
    message: 'expected a sequence, got a tensor'
    where: {op: SplitToSequence, scenario: chunks, attributes: {split: [6, 7]}, constant: split}
    wrong: got == expected
    found_as:
      - [{op: SplitToSequence, when: "length(input, axis) <= split"}]
      - [{op: SplitToSequence, attributes: {axis: null}, when: "length(input, 0) <= split"}]
      - [{op: SplitToSequence, attributes: {split: null}, when: any(shape(input) == 1)}]
    does: Where there is one chunk, the model returns that tensor and no sequence.
    standard: The output is a sequence of one or more tensors.

  - name: splittosequence-one-chunk-has-no-fields
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "'TensorType' object has no attribute 'fields'"
    where: {op: SplitToSequence, attributes: {keepdims: 0}}
    does: Where there is one chunk the split gives a tensor, and with keepdims=0 the importer takes it for a tuple.

  - name: splittosequence-one-length-read-as-a-scalar
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'only 0-dimensional arrays can be converted to Python scalars'
    where: {op: SplitToSequence, attributes: {split: [[6]]}}
    does: The importer converts a list of one length to an integer, which numpy refuses.

  - name: optionalhaselement-needs-an-input
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'OptionalHasElement expects one input, but got 0'
    where: {op: OptionalHasElement, version: [18, 28]}
    does: The importer applies the rule of version 15, and calls a node without an input malformed.
    standard: From version 18 the input is optional, and the result is false if it is not provided.

  - name: split-sequence-is-no-list
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "object of type 'Call' has no len|Tuple R\\.split.* cannot be accessed with negative index"
    where: [{op: pattern.split_sequence_length}, {op: pattern.around_SplitToSequence, scenario: counted_results}]
    found_as: [[SplitToSequence, {op: [SequenceAt, SequenceErase, SequenceInsert, SequenceLength]}]]
    does: The importer takes each sequence for a list, with a length and an end, but a split gives it a call.

  - name: identity-of-a-sequence-is-its-first-tensor
    outcome: fail
    versions: ">=0.27"
    message: 'expected a sequence, got a tensor'
    where: {op: pattern.sequence_identity}
    wrong: among(got, first)
    found_as: [[{op: Identity, dtype: sequences}, {op: [SequenceConstruct, SequenceErase, SequenceInsert, SplitToSequence]}]]
    does: The importer takes the tensors of Identity's result for several outputs of the node, and keeps the first.
    standard: From opset 14, Identity takes a sequence, and its output is a copy of that.
  - name: optional-input-loses-its-shape
    outcome: error
    stage: [load, compile]
    versions: ">=0.27"
    message: 'CodeGenVM cannot emit this Relax operator|emit_te now only supports Tensor that has ShapeExpr|input tensor dimensions \(-1\)'
    where: {op: pattern.optional_then_transpose}
    found_as: [[{op: OptionalGetElement, dtype: optionals}, {}]]
    does: The importer gives an optional input no shape and no rank, so a node that reads its element cannot be compiled.
