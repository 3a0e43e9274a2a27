"""A canvas as SVG. Labels stay text."""

from html import escape

from exams.figures.canvas import SMALL, Canvas, Text

DASH, GAP = 6, 4


def is_italic(text: Text) -> bool:
    """The name of a point or a quantity."""
    name = text.text.rstrip("'′₀₁₂₃₄₅₆₇₈₉")
    return text.size > SMALL and len(name) == 1 and name.isalpha() and name < "\u0400"


def svg_of(canvas: Canvas) -> str:
    corner, width, height = canvas.frame()
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}"><rect width="100%" height="100%" fill="#fff"/>'
        '<g fill="none" stroke-linejoin="round" stroke-linecap="round">'
    ]
    for line in canvas.lines:
        points = " ".join(f"{at.real:.1f},{at.imag:.1f}" for at in (point - corner for point in line.points))
        style = f' stroke="{line.colour}" stroke-width="{line.width}"' * bool(line.width)
        style += f' stroke-dasharray="{DASH} {GAP}"' * line.dashed + f' fill="{line.fill}"' * bool(line.fill)
        parts.append(f'<polyline points="{points}"{style}/>')
    parts.append(
        '</g><g font-family="Times New Roman,Liberation Serif,Noto Serif,serif" text-anchor="middle">'
    )
    for text in canvas.texts:
        at, style = text.centre - corner + text.size * 0.34j, ' font-style="italic"' * is_italic(text)
        parts.append(
            f'<text x="{at.real:.1f}" y="{at.imag:.1f}" font-size="{text.size}"{style}>'
            f"{escape(text.text)}</text>"
        )
    return "".join(parts) + "</g></svg>"
