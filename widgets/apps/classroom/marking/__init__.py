"""The teacher's tabs for assignments, hand-ins and the gradebook."""
