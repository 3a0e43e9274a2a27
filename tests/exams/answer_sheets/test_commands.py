import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from PIL import ImageDraw

from textio.pages.files import page_images

DPI = 100


@pytest.fixture
def run(exam_file, tmp_path, monkeypatch, capsys):
    """Gives the exit code and what was printed."""
    monkeypatch.chdir(tmp_path)

    def command(name, *arguments):
        try:
            call_command(name, str(exam_file), *arguments)
        except SystemExit as stop:
            return stop.code, json.loads(capsys.readouterr().out)
        return 0, json.loads(capsys.readouterr().out)

    return command


def marked_pages(printed, answers):
    """Discs at the positions that `sheets` printed."""
    pages = list(page_images(Path("sheets.pdf"), "sheets.pdf", mode="L", dpi=DPI))
    for sheet in printed["sheets"]:
        for one in sheet["bubbles"]:
            text = answers[sheet["id"]].get(one["question"], "")
            if one["label"] in (text[one["row"] - 1 :][:1] if "row" in one else text):
                x, y, radius = (one[name] * DPI / 25.4 for name in ("x", "y", "radius"))
                ImageDraw.Draw(pages[one["page"] - 1]).circle((x, y), radius, fill=60)
    return pages


@pytest.mark.parametrize("options", [(), ("--size", "letter", "--paper", "B", "--two-sided")])
def test_marks_at_the_printed_positions_are_read_in_any_order(run, options):
    answers = {"ann": {"s1": "B", "many": "AC", "order": "BCA", "last": "C"}, "小明": {"s1": "AD", "s2": "D"}}
    _code, printed = run("sheets", "--ids", "ann, 小明", "-o", "sheets.pdf", *options)
    last, *others = [page.rotate(180) for page in reversed(marked_pages(printed, answers))]
    last.save("pile.tif", save_all=True, append_images=others)
    code, found = run("scan", "pile.tif")
    assert (code, found["unread"]) == (0, [])
    assert [
        (
            one["file"],
            one["id"],
            {name: text for name, text in one["answers"].items() if text},
            one["doubtful"],
        )
        for one in found["sheets"]
    ] == [("pile.tif", "小明", {"s2": "D"}, ["s1"]), ("pile.tif", "ann", answers["ann"], [])]


def test_what_is_wrong_with_a_pile_is_named_and_the_rest_is_kept(run):
    _code, printed = run("sheets", "--ids", "ann,bob", "-o", "sheets.pdf")
    for number, page in enumerate(marked_pages(printed, {"ann": {"s1": "B", "s2": "A"}, "bob": {}}), 1):
        page.save(f"{number}.png")
    marked_pages(printed, {"ann": {"s1": "C", "s2": "A"}, "bob": {}})[0].save("again.png")
    code, found = run("scan", "1.png", "lost.png", "again.png", "2.png", "3.png", ".", "--ids", "ann,cy")
    assert code == 3
    assert [(one["file"], one["kind"]) for one in found["unread"]] == [
        ("lost.png", "file"),
        ("again.png", "twice"),
        (".", "file"),
        ("3.png", "missing_page"),
        ("", "missing_sheet"),
        ("3.png", "unknown_student"),
    ]
    ann, bob = found["sheets"]
    assert (ann["answers"]["s2"], ann["doubtful"], bob["doubtful"]) == ("A", ["s1"], ["last"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((), "Name the students"),
        (("--ids", "a,b,a"), "“a” is given twice"),
        (("--ids", "x" * 70), "too long"),
        (("--spares", "1", "--digits", "21"), "from 1 to 20 digits"),
        (("--spares", "1001"), "2,002 pages"),
    ],
)
def test_sheets_that_cannot_be_made_are_refused(run, options, message):
    with pytest.raises(CommandError, match=message) as refusal:
        run("sheets", "-o", "sheets.pdf", *options)
    assert refusal.value.returncode == 2
    assert not Path("sheets.pdf").exists()
