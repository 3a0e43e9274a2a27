"""How long a school keeps conversations and leavers' work. Until it says, nothing is deleted."""
