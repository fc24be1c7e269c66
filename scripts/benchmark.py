"""Measure what requests cost. See docs/benchmarks.md."""

from tools.benchmark.run import main

main()
