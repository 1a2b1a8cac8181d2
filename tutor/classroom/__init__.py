"""Teaching a class: lists, polls, assignments, paired games and reports."""
