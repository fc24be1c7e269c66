"""Keys that are long enough to be accepted."""

KEY, OLD, NEW, OTHER = (f"{name} key of the tests and of nothing else" for name in "abcd")
