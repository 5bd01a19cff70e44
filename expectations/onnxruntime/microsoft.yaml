format: 1
backend: onnxruntime
faults:
  - name: n-bits-bias-needs-a-fixed-length
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'MatMulNBits.*bias shape must be \[N\] where N'
    where: {op: com.microsoft.MatMulNBits, symbolic: true, runtime: bias}
    does: Its shape inference takes a bias of symbolic length for one of the wrong length.
    standard: The bias has the shape [N], as the one that is fed does.
  - name: scale-of-a-goes-along-the-result
    outcome: fail
    versions: ">=1.32"
    where: {op: com.microsoft.MatMulIntegerToFloat, scenario: per_column_of_square}
    wrong: near(got, answer(a_scale=1) * a_scale, 0.001)
    does: It multiplies each column of the product by one element of a_scale, after the sum.
    standard: In onnxruntime's text, a 1-D a_scale has an element for each column of A, which is the axis that is summed.
  - name: scale-of-a-does-not-fit-the-result
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'MatMulIntegerToFloat node.*Attempting to broadcast an axis'
    where: {op: com.microsoft.MatMulIntegerToFloat, scenario: per_column_of_a}
    does: It broadcasts a_scale against the columns of the product.
    standard: In onnxruntime's text, a 1-D a_scale has an element for each column of A, which is the axis that is summed.
  - name: matmulnbits-in-int8-ignores-fed-scales
    outcome: fail
    versions: ">=1.32"
    processor: {has: avx2}
    where: {op: com.microsoft.MatMulNBits, scenario: in_int8_with_fed_scales, constant: B}
    wrong: got == 0
    found_as: [[{op: com.microsoft.MatMulNBits, attributes: {accuracy_level: 4}, runtime: scales}]]
    found_wrong: got == 0
    does: At accuracy_level 4, with constant weights and scales that are fed at run time, the product is all zeros.
    standard: The scales are an input like any other.
