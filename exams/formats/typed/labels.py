"""A line whose label was given by a teacher or a model. The label says what it is; its words stay."""

from collections.abc import Iterator
from dataclasses import replace

from exams.formats.origins import Label
from exams.formats.typed.lines import Line, LineKind, Role, Token


def with_labels(tokens: list[Token]) -> list[Token]:
    found: list[Token] = []
    for token in tokens:
        if not token.line.label:
            found.append(token)
        elif token.line.label != Label.OTHER:
            found += _labelled(token, found[-1] if found else Token(Line("", 0), LineKind.END))
    return found


def _labelled(token: Token, above: Token) -> Iterator[Token]:
    label, line = token.line.label, token.line
    sure = replace(token, doubtful=False)
    text = Token(line, LineKind.TEXT, spaced=token.spaced)
    if above.line.index == line.index and label not in (Label.MORE, Label.PASSAGE):
        yield token  # `Answer: B` further along the line
    elif label == Label.STEM:
        numbered = token.kind == LineKind.NUMBER
        yield sure if numbered else replace(text, kind=LineKind.NUMBER, rest=text.text, style="unnumbered")
    elif label == Label.OPTION:
        follows = above.kind == LineKind.OPTION and above.name < "Z"
        name = chr(ord(above.name) + 1) if follows else "A"
        words = token.rest if token.kind == LineKind.NUMBER else text.text.removeprefix("- ").lstrip("•○□ ")
        lettered = token.kind == LineKind.OPTION and (not token.doubtful or token.name == name)
        yield sure if lettered else replace(text, kind=LineKind.OPTION, rest=words, name=name, style=".")
    elif label in (Label.KEY, Label.EXPLANATION):
        if above.line.label == label and token.kind != LineKind.LABEL:
            yield replace(text, line=replace(line, label=Label.MORE))
        else:
            words = token.rest if token.kind == LineKind.LABEL else text.text
            yield replace(text, kind=LineKind.LABEL, rest=words, name=label.value)
    elif label == Label.HEADING:
        yield sure if token.kind == LineKind.HEADING else replace(text, kind=LineKind.HEADING, rest=text.text)
    elif label == Label.INSTRUCTIONS:
        yield replace(text, line=replace(line, role=Role.INSTRUCTIONS))
    else:
        yield text if label in (Label.MORE, Label.PASSAGE) else token
