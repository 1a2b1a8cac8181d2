"""People and their own work: sign-ins, attempts and documents."""
