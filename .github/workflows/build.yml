# Builds the archives for Linux, macOS and Windows, and the site, and publishes them for a tag.
# docs/install.md describes them.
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
      - name: Start the game from its archive
        run: |
          mkdir started
          case $RUNNER_OS in
            Linux)
              scripts/setup --tests
              tar -x -f target/package/*.tar.gz -C started --strip-components 1
              game=(xvfb-run --auto-servernum started/tabuleiro)
              ;;
            macOS)
              tar -x -f target/package/*.tar.gz -C started --strip-components 1
              game=(started/Tabuleiro.app/Contents/MacOS/tabuleiro)
              ;;
            Windows)
              7z x -ostarted target/package/*.zip
              game=(started/*/tabuleiro.exe)
              ;;
          esac
          "${game[@]}" --help | grep -q -- --screenshot
          "${game[@]}" --data-dir started/data --game reversi --screenshot table.png
          test -s table.png
        timeout-minutes: 10
      - uses: actions/upload-artifact@v4
        with:
          name: picture-${{ matrix.name }}
          path: table.png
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
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/

  release:
    name: Publish the archives
    if: github.ref_type == 'tag'
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: tabuleiro-*
      - run: tar -c -z -f "tabuleiro-$GITHUB_REF_NAME-site.tar.gz" tabuleiro-site
      - run: >-
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes
          tabuleiro-{Linux,macOS,Windows}/* tabuleiro-*-site.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    name: Publish the site
    if: github.ref_type == 'tag'
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
