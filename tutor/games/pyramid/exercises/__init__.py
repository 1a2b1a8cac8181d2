"""What the course needs of the pyramid game: positions, questions, misreadings and practice."""
