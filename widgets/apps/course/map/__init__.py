"""The course's front page: its chapters and skills, and who is learning."""
