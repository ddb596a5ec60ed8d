"""The page plan, and what turns each of its entries into bytes."""
