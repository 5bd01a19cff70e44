format: 1
backend: reference
faults:
  - name: pool-skips-nan
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where: {op: [AveragePool, LpPool], values: sparse_nan, when: expected == nan}
    wrong: expected == nan and isfinite(got) and got != 0 and abs(got) <= max(abs(answer(X=where(isnan(X), 0, X)))) * 2
    found_as: [[{op: [AveragePool, LpPool], when: isnan(X)}]]
    does: It marks padding with NaN, and so leaves a NaN of the input out of its window too.
    standard: The mean or the norm is taken over all the values in the window.

  - name: pool-ceil-shifts-windows
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where:
      - op: AveragePool
        scenario: [ceil, ceil_counting_pads]
        attributes: {ceil_mode: 1}
        when: >-
          any(-([length(X, 2), length(X, 3)] + [item(pads, 0) + item(pads, 2), item(pads, 1) + item(pads, 3)] -
          kernel_shape) % strides >= 2)
      - {op: AveragePool, scenario: [ceil, ceil_counting_pads], attributes: {ceil_mode: 1, pads: null}, when: strides > 1}
      - {op: AveragePool, scenario: dilated_ceil, attributes: {ceil_mode: 1}, when: any(dilations > 1) and any(strides > 1)}
      - {op: LpPool, scenario: [ceil, dilated_ceil], attributes: {ceil_mode: 1}, when: strides > 1}
    wrong: >-
      size(p) and 0 < got <= 2 * max(expected) and like(got, expected) or min(X) <= got <= max(X) and variance(got) >
      variance(expected) / 9
    does: >-
      It splits what the last window lacks between both ends of the axis, which moves every window. LpPool also
      multiplies the mean of a short window by the size of the whole kernel.
    standard: ceil_mode only rounds the output's shape up. The padding at the beginning is what pads says.

  - name: maxpool-unit-stride-misreads-pads
    outcome: [fail, error]
    versions: ">=1.24"
    message: 'wrong shape|out of bounds|zero-size array|output shape cannot be null or negative'
    where:
      - op: MaxPool
        present: pads
        attributes: {strides: [null, [1, 1]], dilations: null}
        when: size(pads) != 4 or item(pads, 1) != item(pads, 2) or ceil_mode
      - {op: pattern.pad_maxpool, scenario: not_negative}
    wrong: among(got, first) or got == 0 and any(got != 0) or got == -inf or output == 'Indices'
    found_as:
      - [{op: MaxPool, when: "size(pads) != 4 and any(pads > 0) or item(pads, 1) != item(pads, 2) or ceil_mode and any(pads > 0)", unless: {when: strides > 1 or dilations > 1}}]
    does: With strides of 1 it reads four pads as top, bottom, left and right, and applies no others.
    standard: pads lists all the beginnings, and then all the ends.

  - name: maxpool-unit-stride-indices
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where: {op: MaxPool, present: Indices, attributes: {strides: null}}
    wrong: output == 'Indices' and 0 <= got < length(X, -1) * length(X, -2) and any(got != 0)
    found_as: [[{op: MaxPool, present: Indices, unless: {when: strides > 1 or dilations > 1}}]]
    does: >-
      With strides of 1 it locates the maximum within a window by the output's shape, and leaves out the batch, the
      channel and storage_order.
    standard: Each index is that of the selected element in the flattened input.

  - name: maxpool-unit-stride-pads-integers-with-nan
    outcome: error
    versions: ">=1.24"
    stage: run
    message: 'cannot convert float NaN to integer'
    where:
      - {op: MaxPool, dtype: [int8, uint8], attributes: {strides: [null, [1, 1]]}}
      - {op: pattern.pad_maxpool, dtype: [int8, uint8]}
    does: With strides of 1 it pads with NaN, which an integer cannot hold.

  - name: maxpool-unit-stride-same-assumes-two-axes
    outcome: error
    versions: ">=1.24"
    stage: run
    message: 'tuple index out of range|could not be broadcast'
    where: {op: MaxPool, rank: [3, 5], attributes: {auto_pad: [SAME_UPPER, SAME_LOWER], strides: null}}
    does: With strides of 1 it applies the padding of SAME as if there were two spatial axes.

  - name: maxpool-same-lower
    outcome: fail
    versions: ">=1.24"
    message: 'wrong (shape|value)'
    where:
      - {op: MaxPool, attributes: {auto_pad: SAME_LOWER}, when: strides > 1 or dilations > 1}
    wrong: among(got, X) or output == "Indices"
    does: With strides or dilations, SAME_LOWER gives floor(input / stride) positions and puts an odd pad at the end.
    standard: SAME_LOWER gives ceil(input / stride) positions, and puts an odd pad at the beginning.

  - name: globalaveragepool-empty
    outcome: error
    versions: ">=1.24"
    stage: run
    message: 'ZeroDivisionError'
    where: {op: GlobalAveragePool, empty: true}
    does: It calls numpy.average, which divides by the size of the result, and that is zero.
  - name: maxpool-unit-stride-pads-the-wrong-end
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where: {op: MaxPool, scenario: one_pad_with_ceil_mode}
    wrong: as_if(pads=[0, 1])
    found_as: [[{op: MaxPool, attributes: {ceil_mode: 1}, when: size(pads) != 4 and any(pads > 0), unless: {when: strides > 1 or dilations > 1}}]]
    does: With strides of 1 and ceil_mode, the pads of one or three axes count toward the size, but no window starts in them.
    standard: pads lists all the beginnings, and then all the ends.
