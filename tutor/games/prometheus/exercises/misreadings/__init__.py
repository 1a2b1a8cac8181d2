"""The wrong rules that learners believe, and what each makes of a question."""
