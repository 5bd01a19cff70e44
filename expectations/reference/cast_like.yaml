format: 1
backend: reference
faults:
  - name: castlike-round-mode-unknown
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "unexpected keyword argument 'round_mode'"
    where: {op: CastLike, present: round_mode}
    does: It runs version 19's code, which does not take the attribute that version 24 added.
