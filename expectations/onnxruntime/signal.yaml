format: 1
backend: onnxruntime
faults:
  - name: dft-blank-axis-crashes
    outcome: crash
    versions: ">=1.32"
    where: {op: DFT, version: 20, blank: true}
    does: When the optional axis input is named "", the process dies of SIGSEGV.
    standard: An optional input that is named "" is absent, and axis then defaults to -2.

  - name: dft-float64-inverse-scaled-in-float32
    outcome: fail
    versions: ">=1.32"
    message: 'wrong value'
    where:
      - {op: DFT, dtype: float64, attributes: {inverse: 1, dft_length: [5, 6, 7, 9, 11]}}
      - op: DFT
        dtype: float64
        attributes: {inverse: 1, dft_length: null}
        id: ["*/input:2x3x1", "*/input:2x5x2", "*/input:2x7x2", "*/input:2x12x1", "*/input:1x97x2", "*/input:1x400x1",
             "DFT-20/*/axes/inverse=1", "*/cut_and_padded", "*/one_sided_inverse_of_columns"]
    wrong: near(got, expected, 1e-7)
    found_as: [[{op: DFT, dtype: float64, attributes: {inverse: 1}}]]
    found_wrong: abs(got - expected) <= 1e-7 * max(abs(expected))
    does: >-
      Where N is not a power of two, a float64 inverse is scaled by 1/N rounded to float32, so half its digits are lost.
    standard: The inverse is the sum times 1/N, in the type of the input.

  - name: dft-one-sided-inverse-not-cut-or-padded
    outcome: fail
    versions: ">=1.32"
    where: {op: DFT, scenario: one_sided_inverse_lengths, attributes: {inverse: 1, onesided: 1, dft_length: [1, 12, 16]}}
    wrong: >-
      abs(got - expected) <= max(abs(expected)) / 4 or dft_length == 1 and abs(got) <= max(abs(expected)) and got != 0
    does: >-
      It takes the input to hold exactly floor(dft_length/2) + 1 bins. Surplus bins get into the result, and the last
      bin of a shorter input is not mirrored.
    standard: The input is cut or padded with zeros to fit dft_length, and the other side follows by conjugate symmetry.
    found_as:
      - [{op: DFT, attributes: {inverse: 1, onesided: 1}, when: "floor(dft_length / 2) + 1 != length(input, axis)"}]

  - name: stft-no-default-frame-length
    outcome: error
    stage: run
    versions: ">=1.32"
    message: 'Tensor shape.Size\(\) must be >= 0'
    where: {op: STFT, unless: [{present: window}, {present: frame_length}]}
    does: With neither a window nor a frame_length, it asks for an output of negative size.
    standard: When both are omitted, frame_length defaults to signal_length.

  - name: melweightmatrix-of-float16-retyped
    outcome: error
    stage: compile
    versions: ">=1.32"
    message: 'output arg \(InsertedPrecisionFreeCast_\w+\) of node \S+ does not match expected type \(tensor\(float16\)\)'
    where: {op: MelWeightMatrix, types: {T2: float16, T3: float16}}
    does: It casts float16 frequencies to float32 and expects a float32 result, though output_datatype still asks for float16.
