format: 1
backend: openvino
faults:
  - name: scan-state-aliases-the-input-slice
    outcome: fail
    versions: ">=2026.5"
    where: {op: Scan, scenario: ["", zipped], unless: {dtype: [float4e2m1, float8e8m0]}}
    wrong: >-
      got == second or highest >= 2 ** 32 - 1 and int32(got) == int32(second) and got == floor(got) and highest < 2 **
      64 or got == float32(maximum(minimum(second, 2 ** 128 - 2 ** 104), 2 ** 104 - 2 ** 128)) or output ==
      'final_state_and_scan_outputs_2' and got == 0
    does: >-
      When the body hands its slice on as the next state, the next iteration finds the new slice there instead of the
      old.
    standard: A state variable holds what the body gave it in the iteration before.

  - name: loop-obeys-an-absent-condition
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: Loop, scenario: ignored_condition}
    wrong: as_if(cond=1)
    does: It stops as soon as the body returns false, although the node has no cond.
    standard: With a trip count and no cond, the body's condition is ignored.

  - name: negative-trip-count-is-no-limit
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: Loop, attributes: {M: -1}}
    wrong: as_if(M=None)
    does: With M = -1 the body runs until its condition is false.
    standard: The loop runs while i < trip_count, so not at all.

  - name: loop-returns-an-earlier-calls-scan-output
    outcome: fail
    versions: ">=2026.5"
    message: ^wrong shape
    varies: true  # it needs an earlier call of the same compiled model
    where: {op: Loop, attributes: {cond: 0}, runtime: cond, when: size(expected) == 0}
    wrong: got == expected or size(expected) == 0 and length(got, 0) > 0 and length(got, 1) == length(expected, 1)
    does: >-
      When a cond that is fed at run time is false, the scan output is still that of the last call of the compiled
      model, even in a new request.
    standard: With no iteration, a scan output has no rows.

  - name: subgraphs-cannot-carry-float4-or-e8m0
    outcome: error
    versions: ">=2026.5"
    stage: run
    message: 'object is not initialized'
    where: {op: [Loop, Scan], dtype: [float4e2m1, float8e8m0]}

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

  - name: trip-count-is-narrowed-to-int32
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: Loop, attributes: {M: 4294967298}, runtime: M}
    wrong: as_if(M=int32(M))
    does: With M = 2^32 + 2 fed at run time, the body runs twice.
    standard: M is an int64, and the body runs until its condition is false.

  - name: loop-allocates-for-its-whole-trip-count
    outcome: error
    versions: ">=2026.5"
    stage: run
    message: 'Failed to allocate \d+ bytes'
    where: {op: Loop, attributes: {M: 4294967298}, constant: M}
    does: It asks for a scan output of 2^31 - 1 rows, although the condition ends the loop after six.

  - name: sequenceat-ignores-a-run-time-position
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape)'
    where: {op: SequenceAt, scenario: built, runtime: position, when: matters(position=-1)}
    wrong: as_if(position=-1)
    does: It returns the last tensor of the sequence, whatever the position.
    standard: It returns the tensor at that position.
