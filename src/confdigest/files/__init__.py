"""File syntaxes (text, JSON, YAML, tables), read with line numbers and within limits."""
