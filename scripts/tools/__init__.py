"""The maintainers' tools. Each has a launcher in scripts/."""
