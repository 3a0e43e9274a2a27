"""The errors that every entry point knows how to show."""


class BadInput(ValueError):
    """Something that a person gave us can't be used.

    The message is translated and names the cause and the place. Pages show it beside the form, the API
    answers 400 with it, and commands print it and exit with 2.
    """


class Unavailable(BadInput):
    """The input is sound, but a service that it needs is away.

    Pages show it as they do bad input, keeping what was typed. The API answers 503, and commands exit with 1.
    """


class LimitReached(BadInput):
    """The request is well formed, but the school has used what its operator allows. The API answers 429."""

    code = "limit_reached"
