name: Build
on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: .ci/run

  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, file: footwork }
          - { os: macos-latest, file: footwork }
          - { os: windows-latest, file: footwork.exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo build --release --locked
      - run: cargo run --release -- check maze
      - uses: actions/upload-artifact@v4
        with:
          name: footwork-${{ runner.os }}
          path: target/release/${{ matrix.file }}

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: footwork-site
          path: target/site
