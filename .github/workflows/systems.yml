# What has to hold on macOS and Windows: the spawn launcher, the locks, and every command once. Linux runs the same with
# that launcher forced.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest, ubuntu-latest]
    env:
      OPCONFORM_LAUNCHER: ${{ matrix.system == 'ubuntu-latest' && 'spawn' || '' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.lock
      - run: python -m pip install --constraint requirements.lock ".[onnxruntime]"
      - name: Test
        run: >-
          python -m pytest
          tests/common/test_locks.py
          tests/common/test_machine.py
          tests/harness/execution/test_spawn_launcher.py
          tests/end_to_end/test_other_systems.py
      # The known faults are those of Linux, so exit status 1, an unexpected verdict, is a result like any other.
      - name: Run the smoke tier
        run: |
          opconform run --tier smoke --backend onnxruntime --backend reference --results smoke.jsonl || [ $? -eq 1 ]
          opconform report smoke.jsonl --out site
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: smoke-${{ matrix.system }}
          path: smoke.jsonl
          overwrite: true
          retention-days: 30
