name: Build
on: [push, pull_request]

permissions:
  contents: read

env:
  # Each new clippy finds new faults, so Rust is raised by a commit of its own.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - run: .ci/run

  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, file: footwork, archive: footwork-linux.tar.gz, pack: tar czf }
          - { os: macos-latest, file: footwork, archive: footwork-macos.tar.gz, pack: tar czf }
          - { os: windows-latest, file: footwork.exe, archive: footwork-windows.zip, pack: 7z a }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --release --locked
      - run: target/release/${{ matrix.file }} check maze
      - name: Pack it, since an artifact loses the bit that lets a file run
        run: |
          mkdir footwork
          cp target/release/${{ matrix.file }} README.md LICENSE-* footwork
          ${{ matrix.pack }} ${{ matrix.archive }} footwork
      - uses: actions/upload-artifact@v4
        with:
          name: footwork-${{ runner.os }}
          path: ${{ matrix.archive }}

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: web/build
      - run: web/check
      - uses: actions/upload-artifact@v4
        with:
          name: footwork-site
          path: target/site
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: footwork-site-pictures
          path: target/site-pictures
