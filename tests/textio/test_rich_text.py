import lxml.html
import pytest
from django.template import Context, Template
from hypothesis import given
from hypothesis import strategies as st

from textio.rich_text import render_block, render_inline
from textio.spans import split_spans


def parsed(html):
    return lxml.html.fragment_fromstring(str(html), create_parent="div")


@pytest.mark.parametrize("render", [render_block, render_inline])
@pytest.mark.parametrize(
    "text",
    [
        "A pen is $2 and a ruler is $3.",
        "钢笔$2，一共$____",
        "$5-$10",
        "$2+$3=$____",
        "It costs 5$ or 6$.",
        "2*3*4 = ____",
        "(a+b)*(c+d)*e and x**2 + y**2",
        "int *p, *q;",
        "______",
        "a ____ b ____ c __init__",
        "x < 3 & y > 2",
        "&lt; is &amp;lt;",
        "- 3 + 5",
        "+ 2",
        "> 5",
        "#include <stdio.h>",
        "[1]: a note",
        r"C:\new\\table",
        "<script>alert(1)</script><img src=x onerror=y>",
        "![map](https://example.org/a.png) ![b](//example.org/a.png)",
        "[x](javascript:alert(1))",
        "\ue0000\ue001",
        "给“绿”注音（lǜ），再算 3×½。",
    ],
)
def test_text_stays_as_typed(render, text):
    element = parsed(render(text))
    assert element.text_content() == text
    assert {child.tag for child in element.iterdescendants()} <= {"p"}


@pytest.mark.parametrize(
    ("text", "maths"),
    [
        (r"\(a_1 + a_2\)", [r"\(a_1 + a_2\)"]),
        ("If $x<3$ and $ y + 1 $, pay $5.", [r"\(x<3\)", r"\(y + 1\)"]),
        (r"It costs $5, so $\frac{1}{2}$ is $2.50.", [r"\(\frac{1}{2}\)"]),
        ("已知$a*b*c=2$，则$3+4=$____", [r"\(a*b*c=2\)", r"\(3+4=\)"]),
        ("$$a\\\\\nb$$", ["\\[a\\\\\nb\\]"]),
        (r"$50% + x = ____$", [r"\(50\% + x = \underline{\qquad}\)"]),
        (r"\begin{cases}x\\y\end{cases}", [r"\[\begin{cases}x\\y\end{cases}\]"]),
        (r"Pay $3. \(a^2\) $b$ or $4 \[c^2\] $5", [r"\(a^2\)", r"\(b\)", r"\[c^2\]"]),
        (r"`$x$` and \$y\$", []),
    ],
)
def test_maths_reaches_the_browser_whole(text, maths):
    assert [span.text for span in parsed(render_block(text)).find_class("maths")] == maths


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("下列**不**正确, *really*", "<p>下列<strong>不</strong>正确, <em>really</em></p>"),
        ("***NOT***", "<p><strong><em>NOT</em></strong></p>"),
        ("- a\n- b", "<ul><li>a</li><li>b</li></ul>"),
        ("```py\nif a<b:\n    c\n```", "<pre><code>if a&lt;b:    c</code></pre>"),
        ("  23\n+ 45\n----", "<p>23<br>+ 45<br>----</p>"),
        ('![a "b"](/images/1.png)', '<p><img src="/images/1.png" alt="a &quot;b&quot;"></p>'),
        ("a|b\n-|-\n1|2", "<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td>1</td><td>2</td></tr></tbody></table>"),  # noqa: E501
    ],
)  # fmt: skip
def test_unmistakable_markdown_is_formatted(text, html):
    assert render_block(text).replace("\n", "") == html


def test_the_filters_render_blocks_and_options():
    template = Template("{% load rich_text %}{{ stem|rich }}|{{ option|rich_inline }}|{{ none|rich }}")
    assert template.render(Context({"stem": "a<b", "option": "1. x", "none": None})) == "<p>a&lt;b</p>|1. x|"


def test_absurd_nesting_still_shows_its_text():
    assert "deep" in render_block("- " * 2000 + "deep\n- x")
    assert render_block("- a\n- b").startswith("<ul>")


PIECES = [
    "$",
    "$$",
    r"\(",
    r"\)",
    "\\",
    "`",
    "*",
    "_",
    "<b onclick=x>",
    '"',
    "![",
    "](/a)",
    "\n",
    " ",
    "x",
    "2",
    "|",
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_splits_without_loss_and_renders_no_typed_html(text):
    assert "".join(span.source for span in split_spans(text)) == text
    html = render_block(text)
    assert "\ue000" not in html
    assert not parsed(html).xpath("//b | //*[@onclick]")


@pytest.mark.browser
def test_katex_loads_only_for_maths_and_typesets_after_a_swap(teacher, page_of):
    page = page_of(teacher)
    page.goto("/admin/library/")
    assert page.evaluate("window.katex") is None
    html = render_block(r"\(\frac{1}{2}\) $\ce{H2O}$ $$x = ____$$ \(\frac{1\)")
    page.evaluate("html => htmx.swap('#documents', html, {swapStyle: 'innerHTML'})", str(html))
    page.wait_for_selector("[data-typeset=failed]")
    assert page.locator(".maths .katex math").count() == 3
    assert page.locator("[data-typeset=failed]").inner_text() == r"\(\frac{1\)"
