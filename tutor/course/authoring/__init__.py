"""What a teacher makes a lesson of: questions that fit a position, free questions, drafts."""
