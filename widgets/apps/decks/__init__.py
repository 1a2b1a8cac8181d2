"""Custom decks: their editor, choosing one, and the balance report."""
