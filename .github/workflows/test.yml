name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest]
        node: [20, 22, 24]
        include:
          - os: windows-latest
            node: 22
    # Both images come with Chrome, which the browser tests find.
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb dbus-x11 && sudo ln -s "$(command -v firefox)" /usr/local/bin/firefox-esr
      - run: npm ci
      - run: npm test
      - run: npm run test:slow
