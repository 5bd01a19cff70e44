format: 1
backend: reference
faults:
  - name: sequenceinsert-at-the-end-wraps
    outcome: fail
    versions: ">=1.24"
    message: 'wrong (value|shape)'
    where:
      - {op: SequenceInsert, scenario: [positions, int32_position], attributes: {position: 3}}
      - {op: SequenceInsert, scenario: built, attributes: {position: 2}}
      - {op: SequenceInsert, scenario: into_one, attributes: {position: 1}}
      - {op: pattern.around_SequenceInsert, scenario: operands_from_symbolic_shape, when: 'length(tensor, 0) - position_in == 3'}
    wrong: as_if(position=position * 0) or as_if(position_in=position_in + 3)
    found_as: [[{op: SequenceInsert, when: position > 0 and not matters(position=None)}, {dtype: sequences}]]
    does: The position is taken modulo the length n, so a tensor that is inserted at n goes to the front.
    standard: The accepted range is [-n, n], and only a negative position counts from the back, so n is the end.

  - name: sequenceinsert-into-empty-divides-by-zero
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'ZeroDivisionError'
    where: {op: SequenceInsert, scenario: [into_empty, built_empty], present: position}
    does: The position is taken modulo the length, which is 0.

  - name: optional-with-input-and-type
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'KeyError: OnnxType'
    where: {op: Optional, scenario: input_and_type}
    does: Given both an input and the attribute type, it looks that type up as if it were the number of a dtype.

  - name: optional-stays-wrapped
    outcome: fail
    versions: ">=1.24"
    message: 'expected a tensor, got a sequence|wrong value at 1 of 1 |wrong length: .*, got 1$'
    where:
      - {op: OptionalGetElement, scenario: built, dtype: optionals}
      - {op: OptionalHasElement, scenario: built_empty}
    wrong: got == expected or rank(expected) == 0 and got and not expected
    does: >-
      Optional returns a list of one item, and the operators that read an optional take that list for the element.
      So OptionalGetElement returns the list, and OptionalHasElement is true of an empty optional.
    standard: OptionalGetElement outputs the element in the optional, and OptionalHasElement is false if it is empty.
