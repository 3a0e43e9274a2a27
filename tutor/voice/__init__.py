"""Speaking a turn and reading aloud. Needs the `voice` extra."""
