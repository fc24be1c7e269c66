"""Choose the coach's stored first guesses. See docs/word-data.md."""

from tools.openers import main

main()
