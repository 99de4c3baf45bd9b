"""Programs that are not shipped."""
