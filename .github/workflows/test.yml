name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: ./.github/actions/linux-desktop
        if: runner.os == 'Linux'
      # Its screen starts at 1024 × 768, which is less than the app's usual window.
      - run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
        if: runner.os == 'Windows'
        shell: powershell
      - run: npm ci --ignore-scripts
      # On Windows and macOS, the tests of what only Linux can do skip themselves.
      - run: npm test -- ${{ runner.os == 'Linux' && '--no-skips' || '' }}
        shell: bash
      - run: npm test -- slow ${{ runner.os == 'Linux' && '--no-skips' || '' }}
        shell: bash
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
