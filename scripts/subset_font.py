"""Cuts the Chinese font of printed papers from Noto Serif CJK. It needs fonttools.

Usage: python scripts/subset_font.py NotoSerifCJK-Regular.ttc Unihan_OtherMappings.txt
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

OUTPUT = Path(__file__).parent.parent / "exams/typeset/fonts/ExamgenSong.otf"
# Latin and pinyin, punctuation to dingbats, CJK punctuation, kana and bopomofo, units, and full-width forms.
RANGES = [(0x20, 0x4FF), (0x2000, 0x27FF), (0x2E80, 0x312F), (0x3200, 0x33FF), (0xFE10, 0xFFEF)]
NAMES = {1: "Examgen Song", 3: "ExamgenSong", 4: "Examgen Song", 6: "ExamgenSong"}


def wanted(unihan: Path) -> set[int]:
    """GBK, which identity cards use, and the 8,105 characters of the 通用规范汉字表."""
    gbk = {code for code in range(0x10000) if chr(code).encode("gbk", "ignore")}
    rows = (line.split("\t") for line in unihan.read_text("utf-8").splitlines() if line.startswith("U+"))
    standard = {int(row[0][2:], 16) for row in rows if row[1] == "kTGH"}
    return gbk | standard | {code for first, last in RANGES for code in range(first, last + 1)}


def main(collection: str, unihan: str) -> None:
    font = next(one for one in TTCollection(collection) if one["name"].getDebugName(1).endswith(" SC"))
    options = subset.Options(layout_features=["ccmp", "mark"], hinting=False, name_IDs=[*range(7), 13, 14])
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted(Path(unihan)))
    subsetter.subset(font)
    for record in font["name"].names:  # so that a system's Noto is never taken in its place
        record.string = NAMES.get(record.nameID, record.string)
    font["CFF "].cff.fontNames = [NAMES[6]]
    font.save(OUTPUT)


if __name__ == "__main__":
    main(*sys.argv[1:])
