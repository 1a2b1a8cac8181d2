"""Classes and what happens in them: members, rooms, assignments and paired games."""
