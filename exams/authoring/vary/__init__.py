"""“Vary the numbers”: from a plain question to a template, and its variables as lines to edit."""
