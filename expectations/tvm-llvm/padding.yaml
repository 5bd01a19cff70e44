format: 1
backend: tvm-llvm
faults:
  - name: pad-runtime-constant-value
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "'Var' object has no attribute 'value'"
    where: {op: Pad, runtime: constant_value}
    does: The importer reads constant_value as a constant without checking that it is one.
