"""Blueprints, and nothing else. A view validates, changes and redirects in plain sight."""
