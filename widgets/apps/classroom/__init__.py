"""The teacher's app, and the pupil's class page."""
