"""What the course asks about Prometheus, and the wrong rules that learners believe."""
