format: 1
backend: tvm-llvm
faults:
  - name: topk-10-ignores-k
    outcome: fail
    versions: ">=0.27"
    message: 'wrong shape'
    where: {op: TopK, version: 10, unless: {attributes: {K: [[1]]}}}
    wrong: as_if(K=[1])
    does: The importer reads k as an attribute, as at opset 1, and so always takes one element.
    standard: Since opset 10, k is the input K.

  - name: topk-bfloat16-misordered
    outcome: fail
    versions: ">=0.27"
    where: {op: TopK, dtype: bfloat16}
    wrong: >-
      output == 'Values' and any(among(got, X) and got != 0) or output == 'Indices' and 0 <= got < length(X, axis) and
      any(got != 0)
    does: bfloat16 values come back in the wrong order, negative ones among the largest.
    standard: The k largest or smallest elements are returned, in sorted order.
