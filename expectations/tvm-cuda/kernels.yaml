# Kernels that compute the wrong thing, or run in the wrong place. Seen on an NVIDIA H200, with NVRTC 13.
# `when` and `wrong` follow from the recorded symptoms and TVM's CUDA source. They have not been checked on a GPU.
format: 1
backend: tvm-cuda
faults:
  - name: conv-epilogue-reads-another-threads-sums
    outcome: fail
    versions: ">=0.27"
    where: {op: Conv, scenario: one_dimension, attributes: {dilations: [[3]], pads: null}}
    # In each group of three channels, thread t sums column t, and then writes the outputs from 3t to 3t + 2.
    wrong: floor(positions(got) % (3 * length(got, 2)) / 3) != positions(got) % length(got, 2)
    varies: true  # the wrong elements are uninitialised memory
    does: >-
      In a small grouped convolution the sums stay in each thread's own array, and the bias is then added with the
      outputs dealt to the threads in another order. A thread so reads elements that it never wrote.
    standard: Each output is the sum of the products in its window, plus the bias.

  - name: one-element-reduction-applies-its-epilogue-twice
    outcome: fail
    versions: ">=0.27"
    where:
      - {op: InstanceNormalization, scenario: one_element}
      - {op: RMSNormalization, id: "*/X:3x1/*"}
    wrong: >-
      near(got, X * scale / sqrt(X * scale / sqrt(epsilon) + X * X + epsilon)) or near(got, reshape(B, [-1, 1, 1]) -
      (input * reshape(scale, [-1, 1, 1]) / sqrt(sqrt(epsilon) + epsilon) + reshape(B, [-1, 1, 1])) * reshape(scale,
      [-1, 1, 1]) / sqrt(sqrt(epsilon) + epsilon))
    does: >-
      Where a reduction has one element, the steps that follow it are applied to its starting value as well, and the
      element is added to that result in place of 0.
    standard: The mean of one element is that element, so InstanceNormalization gives B and the root mean square is |x|.

  - name: pad-wrap-loses-its-offset
    outcome: fail
    versions: ">=0.27"
    where: {op: Pad, scenario: wrap, attributes: {pads: [[2, 1, 1, 1]]}, constant: pads}
    wrong: as_if(pads=[2, 0, 1, 2])
    does: >-
      The scheduled kernel reads column (i % 4 + 1) % 2, and the CUDA source made from it reads i % 2, so the two
      columns change places. Which pass drops the 1 is not known.
    standard: The wrap mode pads "as if the data tensor forms a torus", and the data itself begins after the pads.

  - name: hardmax-bfloat16-finds-no-maximum
    outcome: fail
    versions: ">=0.27"
    where: {op: Hardmax, dtype: bfloat16, when: input == -inf and expected == 1}
    wrong: input == -inf and got == 0
    does: The search starts at index -1, which wins a tie with -inf, so a row of -inf gets no 1.
    standard: Hardmax marks the first maximum of every row.

  - name: roialign-runs-on-the-host
    outcome: crash
    stage: run
    versions: ">=0.27"
    message: 'SIGSEGV'
    where: {op: RoiAlign, attributes: {sampling_ratio: [null, 0]}}
    does: >-
      With an adaptive number of samples no rule schedules the kernel. It is compiled for the CPU with no error, and
      called with tensors that lie on the GPU.
    standard: A sampling_ratio of 0, the default, asks for an adaptive number of grid points.

  - name: nonzero-result-stays-on-the-host
    outcome: error
    stage: run
    versions: ">=0.27"
    message: 'Mismatched \w+\.device_type on argument'
    where: [{op: Compress}, {op: Squeeze, runtime: axes}]
    does: Both are built on nonzero, which runs in numpy and returns a tensor on the CPU. The next kernel rejects it.
