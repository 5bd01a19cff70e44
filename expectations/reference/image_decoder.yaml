format: 1
backend: reference
faults:
  - name: imagedecoder-raises-on-corrupt-header
    outcome: error
    stage: run
    versions: ">=1.24"
    message: '^(OSError|ValueError)'
    where:
      op: ImageDecoder
      scenario: [jpeg_cut_in_header, jpeg2000_cut_in_header, webp_cut_in_header, ppm_without_size]
    does: It returns the empty matrix only where Pillow cannot identify the format, and lets its other exceptions out.
