"""How models write and solve written questions."""
