format: 1
backend: openvino
faults:
  - name: maxpool-starts-from-the-lowest-number
    outcome: fail
    versions: ">=2026.5"
    where: {op: [MaxPool, GlobalMaxPool], scenario: [minus_infinity, minus_infinity_by_rank, indices_of_lowest,
      indices_of_minus_infinity, tied_indices]}
    does: >-
      A window of nothing but -inf gives -3.4e38. One of nothing but the type's lowest number gives the index 0,
      wherever it lies.
    standard: The result is the largest element of the window, and its index.

  - name: column-major-indices-are-transposed
    outcome: fail
    versions: ">=2026.5"
    where: {op: MaxPool, attributes: {storage_order: 1}}
    does: With storage_order=1 it transposes the tensor of indices, and leaves each index in row-major order.
    standard: Indices has Y's shape, and storage_order says how each index counts.

  - name: maxpool-keeps-a-window-in-the-padding
    outcome: fail
    versions: ">=2026.5"
    message: '^wrong shape'
    where: {op: MaxPool, scenario: ceil_late_window}
    does: With ceil_mode=1 it keeps a last window that starts in the padding.
    standard: Sliding windows that would start in the right padded region are ignored.

  - name: lppool-scales-up-a-partial-window
    outcome: fail
    versions: ">=2026.5"
    where: {op: LpPool, attributes: {ceil_mode: 1}}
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
