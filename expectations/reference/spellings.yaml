format: 1
backend: reference
faults:
  - name: function-attribute-read-before-the-call
    outcome: error
    stage: compile
    versions: ">=1.24"
    message: 'Unable to instantiate class|Unexpected value for direction \(RefAttrName'
    where: {op: [BitShift, RandomNormal, RandomUniform, Scan, TfIdfVectorizer], spelling: [function, nested_functions]}
    does: These operators use an attribute while the model is loaded, when one that refers to a function's has no value yet.

  - name: constantofshape-value-from-a-function
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'Issues with types'
    where: {op: ConstantOfShape, spelling: [function, nested_functions], present: value}
    does: It reads `value` from the node and not from the call, and so finds a reference where it wants a tensor.
