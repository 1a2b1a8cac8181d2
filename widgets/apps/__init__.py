"""The apps, a folder each. Only the classroom imports another."""
