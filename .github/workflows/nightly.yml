# The full tier and a search each night, published with GitHub Pages. Set the source of the repository's Pages to
# GitHub Actions, and allow force pushes to the branch `nightly-history`. A regression or a failed shard fails the job
# `verdict`, and a new finding fails the job `search`.
name: Nightly

on:
  schedule:
    - cron: "23 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

# A night adds to the history that the night before left.
concurrency:
  group: nightly
  cancel-in-progress: false

defaults:
  run:
    shell: bash

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 330
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.lock
      - run: make install EXTRAS=onnxruntime,tvm
      # Exit status 1 is an unexpected verdict, which is a result like any other. The backends are left to the default,
      # since only then do the patterns also run on TVM's fusing pipeline.
      - name: Run the shard
        timeout-minutes: 300 # less than the job's, so that a slow shard still hands in what it has
        env:
          SHARDS: ${{ strategy.job-total }}
        run: |
          .venv/bin/opconform run --tier full --shard "$SHARD/$SHARDS" --results "shards/$SHARD.jsonl" || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shards/
          if-no-files-found: error
          overwrite: true
          retention-days: 7

  # The backends are the defaults of a run. The artifact has each finding's folder.
  search:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        backend: [onnxruntime, reference, tvm-llvm, "tvm-llvm:optimize=on"]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.lock
      - run: make install EXTRAS=onnxruntime,tvm
      - name: Search
        env:
          BACKEND: ${{ matrix.backend }}
          NUMBER: ${{ strategy.job-index }}
        run: |
          .venv/bin/opconform search --backend "$BACKEND" --seed "$(date -u +%Y%m%d)" --minutes 30 \
            --results "searches/$NUMBER.jsonl" --out "searches/findings-$NUMBER"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: search-${{ strategy.job-index }}
          path: searches/
          overwrite: true
          retention-days: 30

  expectations:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make expectations EXTRAS=onnxruntime,tvm

  publish:
    needs: [shard, search]
    if: ${{ !cancelled() }} # a night that lacks a shard is published as partial
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
    outputs:
      status: ${{ steps.record.outputs.status }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make install EXTRAS=onnxruntime
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - uses: actions/download-artifact@v8
        with:
          pattern: search-*
          path: searches
          merge-multiple: true
      - name: Merge the shards
        run: |
          find shards -type f -empty -delete # of a shard that died before its first line
          .venv/bin/opconform merge --partial shards/*.jsonl --out results/nightly.jsonl
      # Only a branch that does not exist starts a new history. Any other failure must not, or the push would erase it.
      - name: Fetch the history
        run: |
          known=$(git ls-remote origin refs/heads/nightly-history)
          if [ -n "$known" ]; then
            git fetch --depth=1 origin refs/heads/nightly-history
            git worktree add --detach results/history FETCH_HEAD
            echo "HISTORY_COMMIT=$(git rev-parse FETCH_HEAD)" >> "$GITHUB_ENV"
          else
            git worktree add --detach --no-checkout results/history
          fi
      - name: Add the night
        id: record
        run: |
          status=0
          .venv/bin/opconform history results/history results/nightly.jsonl --format markdown > changes.md || status=$?
          head -c 1000000 changes.md >> "$GITHUB_STEP_SUMMARY"
          echo "status=$status" >> "$GITHUB_OUTPUT"
          [ "$status" -le 1 ]
      # The branch holds one commit, since git would otherwise keep every night's state for ever.
      - name: Keep the history
        working-directory: results/history
        run: |
          git add --all --force
          commit=$(git -c user.name="github-actions[bot]" -c user.email="github-actions[bot]@users.noreply.github.com" \
            commit-tree "$(git write-tree)" -m "Record the nightly runs")
          git push --force-with-lease="nightly-history:${HISTORY_COMMIT:-}" origin "$commit:refs/heads/nightly-history"
      - name: Build the site
        run: |
          shopt -s nullglob # a night without a search is published too
          .venv/bin/opconform report results/nightly.jsonl searches/*.jsonl --history results/history --out results/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: results/site

  deploy:
    needs: publish
    if: ${{ !cancelled() && needs.publish.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  # Apart from the others, so that a bad night is red and still published.
  verdict:
    needs: publish
    if: ${{ !cancelled() && needs.publish.outputs.status == '1' }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: |
          echo "::error::This night has a regression, or is partial. The summary of the job 'publish' has the cases."
          exit 1
