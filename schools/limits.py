from textio.errors import BadInput


class LimitReached(BadInput):
    """The request is well formed, but the school has used what its operator allows. The API answers 429."""

    code = "limit_reached"
