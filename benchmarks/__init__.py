"""Speed and memory against the official types. Run `python -m benchmarks`."""
