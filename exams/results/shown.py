"""A button carries a digest of what its page showed, and is refused once that has changed."""

import hashlib
import json


def digest(*shown: object) -> str:
    return hashlib.sha256(json.dumps(shown, sort_keys=True, default=str).encode()).hexdigest()[:16]
