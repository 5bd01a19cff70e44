format: 1
backend: onnxruntime
faults:
  - name: clip-bfloat16-expands-to-invalid-where
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'Type Error: Type .tensor.bfloat16.. of input parameter .(min|max). of operator .Where.'
    where: {op: Clip, version: 13, dtype: bfloat16}
    does: >-
      With no bfloat16 kernel it expands the function body, and rejects that because Where lacks bfloat16 before opset
      16.
