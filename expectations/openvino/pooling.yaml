format: 1
backend: openvino
faults:
  - name: maxpool-starts-from-the-lowest-number
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong value|outside their windows'
    where:
      - {op: [MaxPool, GlobalMaxPool], dtype: [float32, float64], when: expected == -inf}
      - {op: GlobalMaxPool, dtype: bfloat16, when: expected == -inf}
      - {op: MaxPool, present: Indices, unless: {dtype: float16}, when: "output == 'Y' and expected <= lowest"}
    wrong: >-
      expected == -inf and got <= maximum(lowest, -3.38e38) or output == 'Y' and got == expected or output == 'Indices'
      and any(got == 0) and (any(got != 0) or length(X, 0) * length(X, 1) == 1)
    does: >-
      A window of nothing but -inf gives -3.4e38. One of nothing but the type's lowest number gives the index 0,
      wherever it lies.
    standard: The result is the largest element of the window, and its index.

  - name: column-major-indices-are-transposed
    outcome: fail
    versions: ">=2026.5"
    message: 'wrong (value|shape).* in Indices|in Indices'
    where: {op: MaxPool, attributes: {storage_order: 1}, present: Indices, when: rank(X) > 3}
    wrong: >-
      output == 'Y' and got == expected or among(got, answer(storage_order=0)) or output == 'Indices' and 0 <= got <
      size(X) and any(got != 0)
    does: With storage_order=1 it transposes the tensor of indices, and leaves each index in row-major order.
    standard: Indices has Y's shape, and storage_order says how each index counts.

  - name: maxpool-keeps-a-window-in-the-padding
    outcome: fail
    versions: ">=2026.5"
    message: '^wrong shape'
    where: {op: MaxPool, scenario: ceil_late_window}
    wrong: size(got) > size(expected) and any(among(got, expected))
    does: With ceil_mode=1 it keeps a last window that starts in the padding.
    standard: Sliding windows that would start in the right padded region are ignored.

  - name: lppool-scales-up-a-partial-window
    outcome: fail
    versions: ">=2026.5"
    where: {op: LpPool, attributes: {ceil_mode: 1, auto_pad: null, dilations: null, pads: null}}
    wrong: expected < got <= 3 * expected
    does: A last window that holds only 5, of two places, gives 7.07.
    standard: The result is the norm of the values in the window, which is 5.

  - name: pool-of-an-empty-batch
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Batch size is zero'
    where: {op: [AveragePool, LpPool, MaxPool], empty: true}

  - name: pool-of-one-partial-window
    outcome: error
    versions: ">=2026.5"
    stage: load
    message: 'Kernel after dilation has size'
    where: {op: [AveragePool, MaxPool], scenario: ceil_short_input}
