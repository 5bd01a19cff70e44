format: 1
backend: onnxruntime
faults:
  - name: stringsplit-whitespace-is-only-the-space
    outcome: fail
    versions: ">=1.32"
    message: 'wrong (value|shape)'
    where: {op: StringSplit, scenario: tabs_and_newlines}
    wrong: output == 'Y' and any(among(got, X) and got != '') or output == 'Z' and any(got > 0)
    does: Without a delimiter it splits at the space alone, and keeps tabs and line breaks within substrings.
    standard: Without a delimiter, consecutive whitespace characters are a single separator.
