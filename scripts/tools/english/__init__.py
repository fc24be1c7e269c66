"""Building the English lists and definitions."""
