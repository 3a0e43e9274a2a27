"""One question, from its brief through its drafts to the one that is kept."""
