"""Paper lists as others published them, turned into one kind of record."""
