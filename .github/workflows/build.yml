# Each push is built, tested and packaged for Linux, Windows and macOS. A tag such as v1.2.0 also makes a release.
name: Build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref_type != 'tag' }}

defaults:
  run:
    shell: bash

env:
  CMAKE_BUILD_PARALLEL_LEVEL: 4
  DEBIAN_FRONTEND: noninteractive

jobs:
  linux:
    name: Test on Debian ${{ matrix.debian }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        debian: [12, 13]
    container:
      image: debian:${{ matrix.debian }}
      options: --init # Tests kill programs, whose children must then be reaped.
    steps:
      - name: Install Git, without which the checkout is no repository
        run: |
          apt-get update
          apt-get install -y --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Build and test
        run: |
          source scripts/setup.sh
          scripts/test -E "$FLIPBOOK_SLOW_TESTS"

  # These take each library from its pinned download.
  native:
    name: Test on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2022, macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Build
        run: |
          cmake --preset standalone -DFLIPBOOK_TESTS=ON
          cmake --build --preset standalone --target flipbook flipbook-cli portable_tests
      - name: Test
        run: >-
          ctest --test-dir build/standalone --build-config Release --label-regex portable --exclude-regex RevisionCorpus
          --parallel 3 --output-on-failure --no-tests=error
      - name: Package, and try the bundle
        if: runner.os == 'macOS'
        run: |
          cpack --preset standalone
          ditto -x -k build/packages/flipbook-macos-*.zip "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"
          codesign --verify --deep --strict Flipbook.app
          Flipbook.app/Contents/MacOS/flipbook --version
          Flipbook.app/Contents/MacOS/flipbook-cli export Flipbook.app/Contents/Resources/samples/ball/ball.flipbook -o ball.json
      - uses: actions/upload-artifact@v7
        if: runner.os == 'macOS'
        with:
          name: package-${{ matrix.runner }}
          path: build/packages/flipbook-macos-*.zip
          if-no-files-found: error

  # Debian 12 has the oldest C library that the Linux archive is to run on.
  package:
    name: Package ${{ matrix.name }}
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, packages: windows }
          - { name: linux, packages: linux }
          - { name: runtimes, packages: c web godot csharp }
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/package ${{ matrix.packages }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.name }}
          path: |
            build/packages/*.zip
            build/packages/*.exe
            build/packages/*.tar.gz
            build/packages/*.tgz
          if-no-files-found: error

  release:
    name: Release
    if: github.event_name == 'push' && startsWith(github.ref, 'refs/tags/v')
    needs: [linux, native, package]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the programs' version
        run: |
          version=$(sed -nE 's/^project\(flipbook VERSION ([0-9.]+).*/\1/p' CMakeLists.txt)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "The tag is $GITHUB_REF_NAME, but CMakeLists.txt has version $version." >&2
            exit 1
          fi
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: build/packages
      - name: Attach the packages
        working-directory: build/packages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          files=(./*)
          sha256sum "${files[@]#./}" >SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber ./*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Flipbook ${GITHUB_REF_NAME#v}" --generate-notes ./*
          fi
