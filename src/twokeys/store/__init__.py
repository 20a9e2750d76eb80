"""The database: tables, migrations and the writer."""
