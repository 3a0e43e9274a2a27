"""What stands in a text where a personal detail was."""

import re

NAME, PHONE, EMAIL, ADDRESS, ID = "[name]", "[phone]", "[email]", "[address]", "[id]"
PLACEHOLDER = re.compile("|".join(map(re.escape, (NAME, PHONE, EMAIL, ADDRESS, ID))))
