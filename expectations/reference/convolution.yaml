format: 1
backend: reference
faults:
  - name: convtranspose-output-shape-makes-no-pads
    outcome: error
    versions: ">=1.24"
    stage: run
    message: 'Given n_input_plane'
    where: {op: ConvTranspose, present: output_shape, attributes: {auto_pad: null}}
    does: Without SAME it generates no pads from output_shape, and the blocks then do not fit the image.

  - name: convtranspose-groups-cut-w-by-maps
    outcome: error
    versions: ">=1.24"
    stage: run
    message: 'cannot reshape array'
    where: {op: ConvTranspose, scenario: [grouped, grouped_in_threes, depthwise_multiplier], when: group > 1}
    does: It cuts W's first axis by each group's number of maps, though that axis counts channels.

  - name: convtranspose-groups-share-a-bias
    outcome: fail
    versions: ">=1.24"
    message: 'wrong value'
    where: {op: ConvTranspose, scenario: [depthwise, grouped_other_ranks], present: B, when: group > 1}
    wrong: as_if(B=item(B, positions(B) % length(W, 1)))
    does: Every group gets the bias of the first.
    standard: B has one value for each of the M feature maps.

  - name: overlap-add-with-no-batch
    outcome: error
    versions: ">=1.24"
    stage: run
    message: 'NoneType'
    where: {op: [ConvTranspose, Col2Im], empty: true}
    does: It allocates the output inside its loop over the batch, so an empty batch leaves None.

  - name: deformconv-locations-in-float32
    outcome: [fail, error]
    versions: ">=1.24"
    message: 'wrong value|cannot convert float infinity'
    where: {op: DeformConv, dtype: float64, unless: {values: simple}}
    wrong: near(got, expected, 1e-4)
    does: It holds each sampling location as float32, which costs float64 half its digits and overflows on a far one.
    standard: The offsets have the type of X, and a location outside the input gives zero.

  - name: deformconv-axis-of-one
    outcome: error
    versions: ">=1.24"
    stage: run
    message: 'cannot convert float NaN to integer'
    where: {op: DeformConv, id: "*/X:1x2x1x1"}
    does: It normalises each location by the size of the axis less one, and so divides by zero.

  - name: qlinearconv-per-channel-assumes-two-axes
    outcome: [fail, error]
    versions: ">=1.24"
    message: 'wrong (value|shape)|could not be broadcast'
    where: {op: QLinearConv, scenario: per_channel_other_ranks, when: rank(w_scale) == 1 and rank(x) != 4}
    wrong: like(got, expected)
    found_as: [[{op: QLinearConv, when: rank(w_scale) == 1 and rank(x) != 4}]]
    does: It shapes a 1-D w_scale for two spatial axes, so with one or three it scales along the wrong axis.
    standard: A 1-D w_scale has one value for each output channel.

  - name: convinteger-per-channel-assumes-two-axes
    outcome: error
    stage: run
    versions: ">=1.24"
    message: 'non-broadcastable output operand|could not be broadcast'
    where: {op: ConvInteger, when: rank(w_zero_point) == 1 and rank(x) != 4}
    does: It shapes a 1-D w_zero_point for two spatial axes, which does not fit weights that have one or three.

  - name: col2im-adds-strings-to-zero
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "unsupported operand type.s. for \\+: 'int' and 'str'"
    where: {op: Col2Im, dtype: string}
    does: It adds each block to an image of the number 0, which fails for strings even where no blocks overlap.
  - name: convinteger-takes-zero-points-along-the-channels
    outcome: fail
    versions: ">=1.24"
    where: {op: ConvInteger, scenario: per_channel_cube}
    wrong: as_if(w=w - reshape(w_zero_point, [3, 1, 1, 1]), w_zero_point=None)
    found_as: [[{op: ConvInteger, when: rank(w_zero_point) == 1 and rank(x) != 4}]]
    does: It shapes a 1-D w_zero_point for two spatial axes. With three, that runs along the input channels if it fits them.
    standard: A 1-D w_zero_point has an element for each output channel.
