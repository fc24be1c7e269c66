"""Retake the README's picture."""

from tools.screenshot import main

main()
