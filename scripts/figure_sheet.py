"""Draws copies of skills' figures on one PNG sheet, and prints their descriptions."""

import argparse
import io
import os
import sys

import django
from PIL import Image, ImageDraw

COLUMNS, CELL = 5, 380


def write_sheet(path: str, pictures: list[tuple[str, bytes]]) -> None:
    opened = [(name, Image.open(io.BytesIO(data)).reduce(2)) for name, data in pictures]
    rows = [opened[at : at + COLUMNS] for at in range(0, len(opened), COLUMNS)]
    width = max(CELL, *(picture.width for _name, picture in opened))
    heights = [max(picture.height for _name, picture in row) + 24 for row in rows]
    sheet = Image.new("L", (width * len(rows[0]), sum(heights)), "white")
    for at, row in enumerate(rows):
        for column, (name, picture) in enumerate(row):
            ImageDraw.Draw(sheet).text((column * width, sum(heights[:at])), name, fill="grey")
            sheet.paste(picture, (column * width, sum(heights[:at]) + 14))
    sheet.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet")
    parser.add_argument("skills", nargs="+")
    parser.add_argument("--language", default="en")
    parser.add_argument("--copies", type=int, default=3)
    asked = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "examgen.settings")
    django.setup()
    from exams.copies import require_drawable, sample_copies
    from exams.figures import with_figures_as_pictures
    from exams.skills.files import library
    from exams.skills.templates import templates_from

    pictures = []
    for skill in (library(asked.language)[name] for name in asked.skills):
        for level in ("easy", "medium", "hard"):
            for turn in (at for at, problem in enumerate(skill.problems(level)) if problem.figure):
                template = templates_from(skill, level, "blank", turn)[0]
                require_drawable(template)
                for copy in sample_copies(template, asked.copies):
                    [image] = with_figures_as_pictures(copy).all_images
                    pictures.append((f"{skill.id} {level} {turn + 1}", image.data))
                sys.stdout.write(f"{pictures[-1][0]}: {copy.stem}\n    {image.alt}\n")
    if not pictures:
        sys.exit("These skills have no figures.")
    write_sheet(asked.sheet, pictures)


if __name__ == "__main__":
    main()
