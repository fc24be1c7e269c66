"""The builder of every bundled language's word lists but English's."""
