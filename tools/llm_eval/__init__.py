"""Measures the gate: see docs/language-model.md."""
