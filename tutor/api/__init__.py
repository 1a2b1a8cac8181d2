"""What people use from a notebook cell. `tutor` exports it, and docs/api.md lists it."""
