"""The `wordle` command, and the terminal and window games."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Error: the bot needs Python 3.11 or later, and this is " + sys.version.split()[0])
