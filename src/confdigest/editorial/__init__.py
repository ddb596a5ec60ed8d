"""What the editor writes, joined to the listings to make the catalog."""
