"""What goes wrong with the embedded model."""


class LocalModelError(RuntimeError):
    """The model can't be fetched, converted or started. The message is translated and says what to do."""
