"""Bring the translations in step with the code. See docs/languages.md."""

from tools.catalogues import main

main()
