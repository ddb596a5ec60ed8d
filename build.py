"""The `confdigest` command, run from a checkout. With no arguments it builds."""

import sys

from confdigest.cli import main

if __name__ == "__main__":
    main(sys.argv[1:] or ["build"])
