"""Audits of what kibitz says. docs/audit.md has the method and the figures."""
