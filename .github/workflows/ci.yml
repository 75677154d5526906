name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo test --workspace --locked

  lint:
    runs-on: ubuntu-latest
    env:
      RUSTDOCFLAGS: -D warnings
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo fmt --all --check
      - run: cargo clippy --workspace --all-targets --locked -- -D warnings
      - run: cargo doc --workspace --no-deps --locked

  build:
    if: github.ref_type == 'tag'
    needs: [test, lint]
    strategy:
      matrix:
        include:
          # An older runner, so that the binary needs only an older glibc.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # A static C runtime, so that players need not install Microsoft's.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable && rustup target add "$TARGET"
      - name: Build the binary
        run: |
          cargo build --release --locked --target "$TARGET" -p checkers-cli
          mkdir dist package
          cp README.md LICENSE-* package
          python .ci/licences checkers-cli "$TARGET" > package/THIRD-PARTY-LICENSES.txt
      - name: Pack it
        if: runner.os != 'Windows'
        run: |
          cp "target/$TARGET/release/checkers" package
          tar -czf "dist/checkers-$TARGET.tar.gz" -C package .
      - name: Pack it, and build the CheckerBoard plug-in
        if: runner.os == 'Windows'
        run: |
          cp "target/$TARGET/release/checkers.exe" package
          (cd package && 7z a "../dist/checkers-$TARGET.zip" .)
          cargo build --release --locked --target "$TARGET" -p checkers-checkerboard
          mkdir plug-in
          cp "target/$TARGET/release/checkers_checkerboard.dll" LICENSE-* plug-in
          python .ci/licences checkers-checkerboard "$TARGET" > plug-in/THIRD-PARTY-LICENSES.txt
          (cd plug-in && 7z a ../dist/checkers-checkerboard.zip .)
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  page:
    if: github.ref_type == 'tag'
    needs: [test, lint]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: checkers-cli/wasm/build page && cp LICENSE-* page && tar -czf checkers-board.tar.gz -C page .
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: checkers-board.tar.gz
          if-no-files-found: error

  release:
    needs: [build, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
