import io
import struct
import zipfile

import pytest
from PIL import Image

from textio import images
from textio.archives import Limits, open_archive
from textio.errors import BadInput
from textio.images import read_image


def zipped(files, method=zipfile.ZIP_DEFLATED):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", method) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return output.getvalue()


def picture(kind):
    output = io.BytesIO()
    Image.effect_noise((40, 40), 50).convert("RGB").save(output, kind)
    return output.getvalue()


def test_an_archive_lists_its_files_without_desktop_clutter():
    archive = open_archive(zipped({"a/": "", "a\\users.csv": "x", "__MACOSX/a/._users.csv": "y"}), "a.zip")
    assert (archive.kind, archive.names, archive.read("a/users.csv")) == ("zip", ["a/users.csv"], b"x")
    with pytest.raises(BadInput, match=r"doesn't hold the file b\.csv"):
        archive.read("b.csv")


def test_names_from_chinese_windows_are_read():
    data = zipped({"XXXX.csv": "x"}).replace(b"XXXX", "名单".encode("gbk"))
    assert open_archive(data, "a.zip").names == ["名单.csv"]


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        (Limits(size=10), "too large"),
        (Limits(entries=1), "more than 1 files"),
        (Limits(unpacked=50), "unpacks"),
    ],
)
def test_each_limit_holds(limits, cause):
    with pytest.raises(BadInput, match=cause):
        open_archive(zipped({"a": "x" * 40, "b": "y" * 40}), "a.zip", limits)


def test_a_small_archive_that_expands_hugely_is_refused():
    with pytest.raises(BadInput, match="unpacks"):
        open_archive(zipped({"a": bytes(25_000_000)}), "a.zip")


def test_an_entry_that_understates_its_size_is_refused():
    data = zipped({"a": bytes(100_000)}).replace(struct.pack("<I", 100_000), struct.pack("<I", 10))
    with pytest.raises(BadInput, match="damaged"):
        open_archive(data, "a.zip")


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp"])
def test_a_picture_is_known_by_its_content(kind):
    data = picture(kind)
    assert read_image(data, "wrong.txt") == (data, f"image/{kind}")


@pytest.mark.parametrize("data", [b"", b"<svg onload='x()'/>", picture("bmp"), picture("png")[:300]])
def test_anything_else_is_refused(data):
    with pytest.raises(BadInput, match=r"a\.png isn't a readable"):
        read_image(data, "a.png")


@pytest.mark.parametrize(("limit", "cause"), [("MAX_PIXELS", "pixels"), ("MAX_IMAGE_BYTES", "too large")])
def test_an_oversized_picture_is_refused(monkeypatch, limit, cause):
    monkeypatch.setattr(images, limit, 100)
    with pytest.raises(BadInput, match=cause):
        read_image(picture("png"), "a.png")
