"""A trip and its rules. Pure: no I/O and no clock."""
