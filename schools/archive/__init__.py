"""A whole school in one zip, to take to another installation."""
