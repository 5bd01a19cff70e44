format: 1
backend: reference
faults:
  - name: loop-scan-outputs-vstacked
    outcome: fail
    versions: ">=1.24"
    message: 'wrong shape'
    where:
      - {op: Loop, scenario: [while, iteration_number, long, sample, mixed_types, filling_an_optional, real_sizes]}
      - {op: Loop, scenario: shapes, when: 'output == "v_final_and_scan_outputs_2" and rank(expected) != 2'}
    wrong: near(reshape(got, shape(expected)), expected)
    does: >-
      It joins a scan output with numpy's vstack, which is right only for vectors. Scalars gain two axes, and tensors
      of higher rank none.
    standard: A scan output has one new first axis, for the iterations, as the text's sample and shape inference show.

  - name: loop-without-cond-never-runs
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'need at least one array to concatenate'
    where: {op: Loop, unless: {present: cond}}
    does: It reads an absent cond as false, runs no iteration, and then fails to join the scan outputs.

  - name: loop-empty-scan-output
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'need at least one array to concatenate'
    where: {op: Loop, present: cond, when: size(expected) == 0}
    does: After no iteration it calls vstack on an empty list.

  - name: empty-optional-through-a-body
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "class '(Identity|Loop)' has an unexpected type.*NoneType"
    where: [{op: If, scenario: captured_optionals, attributes: {cond: 0}}, {op: Loop, scenario: empty_optional}]
    does: Its check of a node's results rejects the None that stands for an empty optional.

  - name: scan-8-run-as-scan-9
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "Issues with types|x and y have different dtype|Input type mismatch"
    where: {op: Scan, version: 8}
    does: It has only the later Scan, so it takes sequence_lens for a state and does not know `directions`.

  - name: sequencemap-of-nothing
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "'NoneType' object is not iterable"
    where: {op: SequenceMap, scenario: [no_sample, empty_sequences]}
    does: It makes its outputs from the first sample, so an empty sequence leaves None.

  - name: sequencemap-maps-one-further-sequence-at-most
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "'list' object has no attribute 'dtype'"
    where: {op: SequenceMap, scenario: tensor_and_sequence}
    does: With more than one additional input, it gives the body each sequence whole.

  - name: sequencemap-hides-the-outer-scope
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "Unable to find input '\\w+' in known results"
    where: {op: SequenceMap, scenario: outer_values}
    does: The body is run without the values of the enclosing graph.
