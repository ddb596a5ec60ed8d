"""Text as people write it: TeX, Markdown, names, links."""
