format: 1
backend: tvm-llvm
faults:
  - name: dropout-mask-has-the-data-type
    outcome: fail
    versions: ">=0.27"
    message: 'wrong dtype: expected bool'
    where: {op: Dropout, present: mask}
    wrong: output == 'mask' and among(got, [1, 0.5]) or output == 'output' and got == data
    does: The mask has the type of the data.
    standard: Since opset 10 the mask is a tensor of bool.

  - name: dropout-ignores-training-mode
    outcome: fail
    versions: ">=0.27"
    message: 'are not scale \* data \* mask|elements are kept, where about'
    where: {op: Dropout, attributes: {training_mode: true}, unless: {attributes: {ratio: 0}}}
    wrong: got == data or output == 'mask' and got
    does: The importer never reads training_mode, so the output is a copy of the data.
    standard: If training_mode is true, the output is a random dropout of the data, scaled by 1 / (1 - ratio).
