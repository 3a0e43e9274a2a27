"""Children's safety: what may be said in a conversation, and what is removed from it."""
