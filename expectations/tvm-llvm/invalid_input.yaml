format: 1
backend: tvm-llvm
faults:
  - name: gathering-trusts-its-indices
    outcome: [fail, crash]
    versions: ">=0.27"
    where: {op: [Gather, GatherElements, GatherND], breaks: "an index lies in [-s, s-1]"}
    does: >-
      The importer adds the axis's length to a negative index, and the kernel then reads at that address with no check.
      An index just out of range returns whatever lies beside the data, and a far one is a segmentation fault.
    standard: It is an error if any of the index values are out of bounds.

  - name: scattering-trusts-its-indices
    outcome: [fail, crash, timeout]
    versions: ">=0.27"
    where:
      - {op: ScatterElements, breaks: "an index lies in [-s, s-1]"}
      - {op: ScatterND, version: 18, breaks: "an index lies in [-s, s-1]"}
    does: >-
      The kernel writes each update at the address that its index gives, with no check. An index just out of range
      overwrites other memory, in silence or so that the process hangs, and a far one is a segmentation fault.
    standard: An index that is out of bounds is an error.

  - name: far-index-writes-outside-the-process
    outcome: [crash, timeout]
    versions: ">=0.27"
    where:
      - {op: Scatter, breaks: "an index lies in [-s, s-1]"}
      - {op: MaxUnpool, breaks: each index lies within the output}
      - {op: Slice, runtime: axes, breaks: "an axis lies in [-r, r-1]"}
    does: >-
      The importer lowers each of these to `scatter_elements`, whose kernel writes at an index with no check. For Slice,
      the axes are the indices at which it places the starts and ends.
    standard: Such an index is invalid. The text demands no error for it, but a crash is never an answer.

  - name: roialign-trusts-its-batch-indices
    outcome: crash
    versions: ">=0.27"
    where: {op: RoiAlign, breaks: a batch index names an image}
    does: The kernel reads the image that a batch index names with no check, so a far one is a segmentation fault.
    standard: Each element of batch_indices is the index of an image in the batch.

  - name: slice-divides-by-a-fed-step-of-zero
    outcome: crash
    versions: ">=0.27"
    message: SIGFPE
    where: {op: Slice, runtime: steps, breaks: a step is not 0}
    does: The importer rejects a step of 0 only in a constant. One that is fed divides the axis's length at run time.
    standard: A step cannot be 0.

  - name: fed-axes-of-squeeze-and-unsqueeze-unchecked
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: Squeeze, runtime: axes, breaks: a squeezed axis has the size 1}
      - {op: Unsqueeze, runtime: axes, breaks: axes holds no duplicate entries}
    does: >-
      The importer checks the axes only in a constant. From axes that are fed it computes a shape, and reshapes to that
      whether or not it fits.
    standard: An error is raised if a squeezed axis has another size than 1, or if the axes to insert hold duplicates.

  - name: einsum-output-label-in-no-input
    outcome: crash
    stage: load
    versions: ">=0.27"
    where: {op: Einsum, breaks: each label of the output is in an input}
    does: >-
      The importer hands the equation to `topi.einsum` unchecked, which dies of a segmentation fault on an output label
      that no input gives a size.
    standard: The output's labels are among those of the inputs.
