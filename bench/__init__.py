"""Benchmarks that set kibitz beside its peers in one run."""
