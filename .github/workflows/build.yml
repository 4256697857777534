# Builds the archives for Linux, macOS and Windows, and the site. docs/install.md describes them.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  desktop:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, since a program needs a C library as new as the one it was built with.
          - { name: Linux, system: ubuntu-22.04 }
          - { name: macOS, system: macos-latest }
          - { name: Windows, system: windows-latest }
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: scripts/package
      - name: Run the command line
        run: target/release/tabuleiro-cli perft --depth 6
      - name: Run the game from the archive
        if: runner.os == 'Linux'
        run: |
          scripts/setup --tests
          tar -x -f target/package/*.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          cd "$RUNNER_TEMP"
          xvfb-run --auto-servernum ./tabuleiro --data-dir data --game reversi --screenshot table.png
      - uses: actions/upload-artifact@v4
        with:
          name: tabuleiro-${{ matrix.name }}
          path: target/package/
          if-no-files-found: error

  site:
    name: Site
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: scripts/site
      - uses: actions/upload-artifact@v4
        with:
          name: tabuleiro-site
          path: dist/
          if-no-files-found: error
