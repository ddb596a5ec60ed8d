name: Checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends texlive-latex-base
      - run: make lint
      # The real listings are not in the repository, so the tests that read them are left out here.
      - run: make test PYTEST_OPTIONS="-m 'not real_files'"
        env:
          CHROMIUM: /usr/bin/google-chrome
