"""Database, migrations and history."""
