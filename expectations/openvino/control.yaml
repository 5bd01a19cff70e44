format: 1
backend: openvino
faults:
  - name: scan-state-aliases-the-input-slice
    outcome: fail
    versions: ">=2026.5"
    where: {op: Scan, scenario: ["", zipped]}
    wrong: among(got, first) or among(got, second) or like(got, expected) or got == 0 and any(got != 0)
    does: >-
      When the body hands its slice on as the next state, the next iteration finds the new slice there instead of the
      old.
    standard: A state variable holds what the body gave it in the iteration before.

  - name: loop-obeys-an-absent-condition
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: Loop, scenario: ignored_condition}
    wrong: size(got) <= size(expected)
    does: It stops as soon as the body returns false, although the node has no cond.
    standard: With a trip count and no cond, the body's condition is ignored.

  - name: negative-trip-count-is-no-limit
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: Loop, attributes: {M: -1}}
    wrong: size(got) >= size(expected)
    does: With M = -1 the body runs until its condition is false.
    standard: The loop runs while i < trip_count, so not at all.

  - name: subgraphs-garble-float4-and-e8m0
    outcome: [fail, crash]
    versions: ">=2026.5"
    message: '^wrong (value|shape: expected \[3, 3\], got \[0, 3\])|died'
    varies: true
    where: {op: [Loop, Scan], dtype: [float4e2m1, float8e8m0]}
    wrong: got == poison or highest == 6 and among(got, [-1, 3])    # the halves of a byte of poison, as float4e2m1
    does: The states are never written, and a Loop's scan output is empty. In some runs the process dies instead.
    standard: The body only hands these values on.

  - name: constant-input-has-no-static-shape
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'Can not create StaticMemory object\. The memory desc is undefined'
    where:
      - {op: Loop}
      - {op: NonMaxSuppression, constant: boxes}

  - name: scan-of-no-iteration
    outcome: error
    versions: ">=2026.5"
    stage: compile
    message: 'Invalid "start","stride","end" values in an iteration component'
    where: {op: Scan, empty: true}

  - name: loop-miscounts-the-inputs-of-its-body
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'The provided loop body graph canonical inputs size'
    where: {holds: Loop}

  - name: scan-miscounts-the-inputs-of-its-body
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'num_scan_outputs can''t be negative|Number of Scan node inputs \(\d+\) is less than required'
    where: {op: Scan, scenario: [swapping, recurrence]}

  - name: scan-8-of-scalar-slices
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Axis 1 out of the tensor rank range'
    where: {op: Scan, version: 8, scenario: zipped_batches}

  - name: trip-count-past-int32-is-no-iteration
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: Loop, attributes: {M: 4294967298}}
    wrong: size(got) <= size(expected)
    does: With M = 2^32 + 2 the body never runs, or runs twice if M is fed at run time.
    standard: M is an int64, and the body runs until its condition is false.

  - name: sequenceat-ignores-a-run-time-position
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: SequenceAt, scenario: built, runtime: position, when: matters(position=-1)}
    wrong: as_if(position=-1)
    does: It returns the last tensor of the sequence, whatever the position.
    standard: It returns the tensor at that position.
