"""Calibrates the handicap's levels, and checks them. See docs/levels.md."""
