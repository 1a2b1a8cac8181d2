"""The pupil's class page: polls, slides, paired games and assigned work."""
