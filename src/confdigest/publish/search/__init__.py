"""The static files that search.html reads. docs/architecture.md describes their format."""
