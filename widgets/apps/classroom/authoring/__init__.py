"""The lesson editor, and Make a question."""
