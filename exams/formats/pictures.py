"""Pictures in text formats, where they travel as Markdown images with the bytes in the address."""

import base64
import re
from dataclasses import replace

from django.utils.translation import gettext as _

from exams.formats.problems import Problems, excerpt
from exams.questions import Image
from textio.errors import BadInput
from textio.images import read_image

PICTURE = re.compile(
    r"!\[(?P<alt>(?:[^\[\]\\\n]|\\.){0,2000}+)\]\((?P<address>[^()\s]++)(?: \"[^\"\n]{0,200}\")?\)"
)
EMBEDDED = re.compile(r"data:image/[\w+.-]+;base64,")


def data_address(image: Image) -> str:
    return f"data:{image.media_type};base64,{base64.b64encode(image.data).decode()}"


def picture_markdown(alt: str, address: str) -> str:
    escaped = re.sub(r"[\[\]\\]", r"\\\g<0>", " ".join(alt.split()))
    return f"![{escaped}]({address})"


def with_pictures(text: str, images: tuple[Image, ...], separator: str = "\n\n") -> str:
    pictures = [picture_markdown(image.alt, data_address(image)) for image in images]
    return separator.join(filter(None, [text.strip(), *pictures]))


def decoded_picture(encoded: str, name: str = "") -> Image:
    try:
        data = base64.b64decode(encoded + "==")
    except ValueError as error:
        raise BadInput(_("A picture is damaged.")) from error
    return Image.of(*read_image(data, name or _("A picture")))


def take_pictures(text: str, place: str, problems: Problems) -> tuple[str, tuple[Image, ...]]:
    """The text without its embedded pictures, and those pictures. A link to another file is named."""
    images: list[Image] = []

    def take(match: re.Match[str]) -> str:
        if not (start := EMBEDDED.match(match["address"])):
            cause = _("The picture {address} isn't inside the file. Add it by hand.")
            problems.incomplete(place, cause.format(address=excerpt(match["address"])))
            return match[0]
        try:
            image = decoded_picture(match["address"][start.end() :])
            images.append(replace(image, alt=re.sub(r"\\(.)", r"\1", match["alt"])))
        except BadInput as error:
            problems.incomplete(place, str(error))
        return ""

    return (PICTURE.sub(take, text) if "![" in text else text).strip(), tuple(images)


def take_closing_pictures(text: str, place: str, problems: Problems) -> tuple[str, tuple[Image, ...]]:
    """Those under a passage. One that has text after it stays in its place."""
    lines = text.split("\n")
    end = len(lines)
    while end and (not (line := lines[end - 1].strip()) or ("](data:" in line and PICTURE.fullmatch(line))):
        end -= 1
    return "\n".join(lines[:end]), take_pictures("\n".join(lines[end:]), place, problems)[1]
