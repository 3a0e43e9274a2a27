"""The pages that say whether it works, what is slow and what it costs."""
