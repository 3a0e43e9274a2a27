"""The docs' links lead somewhere, and the reference names every setting and command."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
REFERENCE = ROOT / "docs" / "reference"
PAGES = sorted([*ROOT.glob("README*.md"), ROOT / "CONTRIBUTING.md", *ROOT.glob("docs/**/*.md")])
PACKAGES = [init.parent for init in ROOT.glob("*/__init__.py") if init.parent.name != "tests"]
SETTING = re.compile(r"""["'](EXAMGEN_[A-Z0-9_]*[A-Z0-9])["']""")


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from headings."""
    found = tokens(page)
    headings = [found[at + 1].content for at, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_relative_links_and_anchors_resolve(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    links = [link for child in inline if (link := child.attrGet("href") or child.attrGet("src"))]
    assert [link for link in links if "://" not in link and not resolves(page, link)] == []


def test_the_reference_names_every_setting():
    sources = [file.read_text(encoding="utf-8") for package in PACKAGES for file in package.rglob("*.py")]
    settings = {name for source in sources for name in SETTING.findall(source)}
    documented = re.findall(r"`(\w+)`", (REFERENCE / "settings.md").read_text(encoding="utf-8"))
    assert "EXAMGEN_DATA_DIR" in settings
    assert settings - set(documented) == set()


def test_the_reference_names_every_command():
    commands = {file.stem for package in PACKAGES for file in package.glob("management/commands/[a-z]*.py")}
    rows = (REFERENCE / "commands.md").read_text(encoding="utf-8").splitlines()
    documented = {name for row in rows for name in re.findall(r"`(\w+)", row.partition(" | ")[0])}
    assert "serve" in commands
    assert commands - documented == set()
