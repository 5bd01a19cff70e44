format: 1
backend: reference
faults:
  - name: flatten-empty-outer-dimension
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'cannot reshape array of size 0'
    where: {op: Flatten, empty: true}
    does: It reshapes to (outer, -1), which numpy cannot resolve when the outer dimension is 0.

  - name: squeeze-11-axes-one-at-a-time
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'out of bounds for array|cannot select an axis to squeeze'
    where: {op: Squeeze, version: 11, attributes: {axes: [[4, 0], [2, 4, 0], [-3, -1]]}}
    does: It removes the axes one at a time from the last listed, so unsorted or negative ones shift under it.

  - name: unsqueeze-11-axes-one-at-a-time
    outcome: fail
    versions: ">=1.24"
    message: 'wrong shape'
    where: {op: Unsqueeze, version: 11, attributes: {axes: [[3, 1], [-2, -1], [-4, 3]]}}
    wrong: reshape(got, shape(expected)) == expected
    found_as: [[{op: Unsqueeze, version: 11, when: size(axes) > 1}]]
    does: It inserts the axes one at a time as listed, each counted in the tensor so far.
    standard: The axes are positions in the output, and "the order of values in `axes` does not matter".

  - name: unsqueeze-11-axis-past-rank-so-far
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'out of bounds for array'
    where: {op: Unsqueeze, version: 11, attributes: {axes: [[5, 0, 2], [-5, -2]]}}
    does: Inserting the axes one at a time, it meets one that only the whole output has.

  - name: identity-empty-optional
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "class 'Identity' has an unexpected type.*NoneType"
    where: {op: Identity, scenario: empty_optional}
    does: It returns None for an empty optional, which its own check of results then rejects.
