format: 1
backend: reference
faults:
  - name: dft-blank-axis
    outcome: error
    stage: run
    versions: ">=1.24"
    message: "unsupported operand type\\(s\\) for %"
    where: {op: DFT, version: 20, blank: true}
    does: An axis input that is named "" arrives as None, which takes the place of the default of -2.
