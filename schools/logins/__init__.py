"""Ways in beside a password: a school's OpenID provider, a second factor, and a reset by mail."""
