"""Days, times and amounts as people say them. Pure: no I/O and no clock."""
