from uuid import UUID


def as_id(text: str | None) -> UUID | None:
    """The id that a form or an address gives. None for anything else."""
    try:
        return UUID(text or "")
    except ValueError:
        return None
