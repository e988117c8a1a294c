name: nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:
    inputs:
      time:
        description: Each shard's budget, such as 20m
        default: 4h

permissions:
  contents: read

concurrency: nightly

jobs:
  shard:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 330
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    steps:
      - name: Install what the cache needs
        run: apt-get update -qq && apt-get install -y -qq zstd
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: foldcheck-out
          key: night-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: night-${{ matrix.shard }}-
      - name: Run the night
        env:
          TIME: ${{ inputs.time || '4h' }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: exec ci/nightly --time="$TIME" --shard="$SHARD" --night="run-$GITHUB_RUN_ID"
      # A night with a finding is the one that must not be lost.
      - uses: actions/cache/save@v4
        if: always()
        with:
          path: foldcheck-out
          key: night-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: |
            foldcheck-out
            !foldcheck-out/corpus
          overwrite: true

  report:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge the shards
        shell: bash
        run: |
          bash -ec 'source ci/common.sh; build default foldcheck'
          build/bin/foldcheck report shards --out=report | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report
          path: report
          overwrite: true
