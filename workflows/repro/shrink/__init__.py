"""Making a failing case smaller, for as long as it fails in the same way.

`search` drives the steps, and knows a case only as a `Candidate`. There are two kinds. `graphs` takes any ONNX model
with its feeds, and patterns too. `rows` takes the row of a spec, and is the only module here that knows of rows.
"""
