"""The database: the same code and migrations on SQLite and on PostgreSQL."""
