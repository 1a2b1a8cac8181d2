"""Lesson plans: their format, the built-in ones, a teacher's own, and running one."""
