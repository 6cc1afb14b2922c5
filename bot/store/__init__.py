"""All the SQL: one file per server."""
