format: 1
backend: reference
faults:
  - name: onehot-depth-of-rank-1
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'only 0-dimensional arrays can be converted to Python scalars'
    where: {op: OneHot, attributes: {depth: [[5]]}}
    does: It gives numpy.arange a depth of rank 1, which the text allows and numpy 2.4 rejects.
