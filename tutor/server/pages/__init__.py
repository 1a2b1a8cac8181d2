"""What the server answers: the home page, the apps, the print kit and their assets."""
