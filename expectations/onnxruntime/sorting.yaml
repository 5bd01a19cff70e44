format: 1
backend: onnxruntime
faults:
  - name: unique-of-empty-subtensors-aborts
    outcome: crash
    stage: run
    versions: ">=1.32"
    message: 'SIGABRT'
    where: {op: Unique, scenario: empty_subtensors}
    found_as: [[{op: Unique, empty: true, present: axis}]]
    does: It aborts where the subtensors along the axis have no elements.
    standard: With an axis, the unique subtensors along it are returned, and nothing excludes empty ones.
