"""What a learner works through, card by card: a lesson, practice or the check-up."""
