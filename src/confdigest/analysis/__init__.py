"""Areas, topics, related papers and statistics: pure functions of records."""
