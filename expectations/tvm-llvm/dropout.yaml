format: 1
backend: tvm-llvm
faults:
  - name: dropout-mask-has-the-data-type
    outcome: fail
    versions: ">=0.27"
    message: 'wrong dtype: expected bool'
    where: {op: Dropout, present: mask}
    does: The mask has the type of the data.
    standard: Since opset 10 the mask is a tensor of bool.
