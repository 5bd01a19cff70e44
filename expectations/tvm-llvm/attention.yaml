format: 1
backend: tvm-llvm
faults:
  - name: attention-taken-for-the-microsoft-operator
    outcome: error
    versions: ">=0.27"
    where: {op: [Attention, pattern.around_Attention, pattern.attention_dequantized_past]}
    stage: load
    message: "KeyError: 'num_heads'"
    does: The importer ignores the domain, and converts the node as com.microsoft's Attention.
