# A tag such as v0.1.0 builds the three systems' files and drafts a release that holds them.
# A run started by hand only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"
  MOST_BYTES: 30000000
  # Typed into each system's program before it is packed.
  FOOLS_MATE: 'f3\ne5\ng4\nQh4\njson\n'

jobs:
  notices:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked cargo-about --version 0.9.3 --features cli
      - run: >-
          cargo about generate --locked --fail --config assets/packaging/notices.toml
          --output-file NOTICES.txt assets/packaging/notices.hbs
      - uses: actions/upload-artifact@v4
        with:
          name: notices
          path: NOTICES.txt

  linux:
    needs: notices
    runs-on: ubuntu-24.04
    # The program needs a C library as new as the one that it is built with. An image keeps that
    # one fixed when GitHub retires a runner.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked cargo-deb --version 3.8.0
      - run: cargo build --locked --profile dist
      - name: Check the program
        run: |
          printf '%b' "$FOOLS_MATE" | target/dist/tabiya console | grep '"checkmate"'
          (($(wc -c <target/dist/tabiya) < MOST_BYTES))
      - uses: actions/download-artifact@v4
        with:
          name: notices
          path: target
      - name: Pack
        run: |
          mkdir dist
          cargo deb --profile dist --variant published --no-build --output dist/
          tar -czf dist/tabiya-linux-x86_64.tar.gz LICENSE README.md -C target NOTICES.txt -C dist tabiya
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist

  windows:
    needs: notices
    runs-on: windows-2025
    env:
      # So that the program needs no Visual C++ run-time library beside it.
      RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --locked --profile dist --target x86_64-pc-windows-msvc
      - name: Check the program
        run: |
          cp target/x86_64-pc-windows-msvc/dist/tabiya.exe .
          printf '%b' "$FOOLS_MATE" | ./tabiya.exe console | grep '"checkmate"'
          (($(wc -c <tabiya.exe) < MOST_BYTES))
      - uses: actions/download-artifact@v4
        with:
          name: notices
          path: target
      - name: Pack
        run: 7z a dist/tabiya-windows-x86_64.zip tabiya.exe LICENSE README.md ./target/NOTICES.txt
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist

  macos:
    needs: notices
    runs-on: macos-15
    env:
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    strategy:
      matrix:
        processor: [aarch64, x86_64]
    steps:
      - uses: actions/checkout@v4
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --target ${{ matrix.processor }}-apple-darwin
      - run: cargo build --locked --profile dist --target ${{ matrix.processor }}-apple-darwin
      - uses: actions/download-artifact@v4
        with:
          name: notices
          path: target
      - name: Make the bundle
        run: |
          contents=Tabiya.app/Contents
          mkdir -p $contents/MacOS $contents/Resources tabiya.iconset
          cp target/${{ matrix.processor }}-apple-darwin/dist/tabiya $contents/MacOS
          cp LICENSE README.md target/NOTICES.txt $contents/Resources
          for side in 16 32 128 256 512; do
            cp assets/packaging/icon-$side.png tabiya.iconset/icon_${side}x$side.png
          done
          iconutil --convert icns --output $contents/Resources/tabiya.icns tabiya.iconset
          cp assets/packaging/Info.plist $contents
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')
          plutil -insert CFBundleVersion -string "$version" $contents/Info.plist
          plutil -insert CFBundleShortVersionString -string "$version" $contents/Info.plist
          # With no identity, which is enough to run but not for Gatekeeper to trust.
          codesign --force --sign - Tabiya.app
      - name: Check the program
        if: matrix.processor == 'aarch64'
        run: |
          printf '%b' "$FOOLS_MATE" | Tabiya.app/Contents/MacOS/tabiya console | grep '"checkmate"'
          test "$(wc -c <Tabiya.app/Contents/MacOS/tabiya)" -lt "$MOST_BYTES"
      - name: Pack
        run: ditto -c -k --keepParent Tabiya.app dist/tabiya-macos-${{ matrix.processor }}.zip
      - uses: actions/upload-artifact@v4
        with:
          name: macos-${{ matrix.processor }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- tabiya* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes tabiya* SHA256SUMS
