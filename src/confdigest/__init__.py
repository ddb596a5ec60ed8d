"""A static site generator for conference digests."""
