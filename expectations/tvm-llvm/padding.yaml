format: 1
backend: tvm-llvm
faults:
  - name: pad-runtime-constant-value
    outcome: error
    stage: load
    versions: ">=0.27"
    message: "'(Var|Call)' object has no attribute 'value'"
    where:
      - {op: Pad, runtime: constant_value}
      - {holds: Pad, id: "pattern.*", runtime: fill}
    does: The importer reads constant_value as a constant without checking that it is one.

  - name: pad-fnuz-constant-halved
    outcome: fail
    versions: ">=0.27"
    message: 'wrong value'
    where: {op: Pad, dtype: [float8e4m3fnuz, float8e5m2fnuz], present: constant_value}
    wrong: got == constant_value / 2
    does: The constant 1 is written with the bits that it has in float8e4m3fn or float8e5m2, which here mean 0.5.
    standard: The constant mode "pads with a given constant value as specified by `constant_value`".

  - name: pad-float4-crashes-compiler
    outcome: crash
    stage: compile
    versions: ">=0.27"
    where: {op: Pad, dtype: float4e2m1}
    does: Compiling a float4e2m1 Pad with a constant ends in a segmentation fault.
    standard: From opset 23, float4e2m1 is among the types of Pad.

  - name: pad-float8-constant-written-as-a-normal-number
    outcome: fail
    tier: full
    versions: ">=0.27"
    message: 'wrong value'
    where: {op: Pad, scenario: special_constants, dtype: [float8e4m3fn, float8e5m2, float8e8m0]}
    wrong: expected == constant_value
    does: The constant goes through its cast to float8, which knows no NaN, infinity or -0. So NaN is written as 1.5.
    standard: The constant mode "pads with a given constant value as specified by `constant_value`".
