format: 1
backend: tvm-llvm
faults:
  - name: skip-layer-normalization-lacks-the-sum
    outcome: error
    stage: load
    versions: ">=0.27"
    message: 'Missing outputs during conversion\. Expected 4 but Got 3 in SkipLayerNormalization'
    where:
      - {op: com.microsoft.SkipLayerNormalization, present: input_skip_bias_sum}
      - {op: com.microsoft.SkipLayerNormalization, id: "*/blank=outputs"}
    does: The importer gives three outputs, and so trips over a node that names the fourth, even as "".
