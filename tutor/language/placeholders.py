"""What stands in a text where a personal detail was."""

import re

NAME, PHONE, EMAIL, ADDRESS, ID = "[name]", "[phone]", "[email]", "[address]", "[id]"
PERSON, SCHOOL, BIRTHDAY = "[person]", "[school]", "[birthday]"
PLACEHOLDER = re.compile(
    "|".join(map(re.escape, (NAME, PHONE, EMAIL, ADDRESS, ID, PERSON, SCHOOL, BIRTHDAY)))
)
