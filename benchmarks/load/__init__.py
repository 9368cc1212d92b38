"""The server under load: `python -m benchmarks.load`. docs/performance.md has the figures."""
