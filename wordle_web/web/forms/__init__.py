"""The forms: each parses and validates, and changes nothing. Labels are in the templates."""
