"""The `confdigest` command, run from a checkout. With no arguments it builds."""

import sys

from confdigest.cli import run

if __name__ == "__main__":
    run(sys.argv[1:] or ["build"])
