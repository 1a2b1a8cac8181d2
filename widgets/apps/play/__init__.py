"""Play: a whole game at one screen."""
