"""Rebuild the word lists of English, or of another --language. See docs/word-data.md."""

import sys

if any(argument.startswith("--language") for argument in sys.argv[1:]):
    from tools.languages.build import main
else:
    from tools.english.build import main

main()
