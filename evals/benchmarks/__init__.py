"""One module for each `examgen bench NAME`: a docstring, `run(**options)` and perhaps `add_arguments`."""
