"""Files of expectations for the planted backend that ignores IsInf's attributes."""

FAULT = """
    backend: isinf_ignores_detect
    faults:
      - name: ignores-detect
        outcome: fail
        versions: any
        where:
          - {op: IsInf, attributes: {detect_negative: 0}}
          - {op: IsInf, attributes: {detect_positive: 0}}
        does: It ignores the attributes.
        standard: They choose the infinities.
    """
NARROW = """
    backend: isinf_ignores_detect
    faults:
      - name: ignores-detect
        outcome: fail
        versions: any
        where: {op: IsInf, when: isinf(X) and not expected}
        wrong: isinf(X)
        does: It ignores the attributes.
        standard: They choose the infinities.
    """
SHARED = """
    backend: isinf_ignores_detect
    shared_with:
      tvm-llvm:
        - isinf-ignores-detect
    """
