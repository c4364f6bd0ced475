name: Native builds

on: workflow_dispatch

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: apk, os: ubuntu-latest }
          - { target: linux, os: ubuntu-latest }
          - { target: macos, os: macos-latest }
          - { target: windows, os: windows-latest }
    runs-on: ${{ matrix.os }}
    env:
      PYTHONUTF8: "1"
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: matrix.target == 'linux'
        run: sudo apt-get update && sudo apt-get install -y clang cmake ninja-build lld libgtk-3-dev libsecret-1-dev
      - run: pip install flet==1.0.5 flet-cli==1.0.5
      - run: python tools/stage.py
      - run: flet build ${{ matrix.target }} build/stage --yes --output dist/${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: companion-${{ matrix.target }}
          path: dist/${{ matrix.target }}
