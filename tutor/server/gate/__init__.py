"""Who may come in: joining a class, signing in, and the checks on every request."""
