"""Size limits, refused in the same words everywhere."""

from django.utils.translation import gettext as _

from textio.errors import BadInput

MEGABYTE = 1024 * 1024


def require_size(size: int, limit: int, name: str) -> None:
    """Refuse something of `size` bytes if it is over `limit`."""
    if size > limit:
        raise BadInput(
            _("{name} is too large: the limit is {limit} MB.").format(
                name=name, limit=f"{limit / MEGABYTE:.3g}"
            )
        )
