"""One loop of parts, some of them side by side."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from exams.figures.canvas import SMALL, UP, Canvas, arc, half_size
from exams.figures.shape import Circuit, Part, Stage, number
from exams.maths.parser import Declined

MAX_ACROSS = 4
ROW = 58  # the height of a wire with its parts and their labels
SIZE = SMALL + 1
_REACH = {"cell": 4, "battery": 12, "switch": 14, "resistor": 18, "rheostat": 18}  # any other is round
_ROUND = 12
_NAMES = {
    "cell": "电池", "battery": "电池组", "switch": "开关", "resistor": "电阻", "rheostat": "滑动变阻器",
    "lamp": "灯泡", "ammeter": "电流表", "voltmeter": "电压表",
}  # fmt: skip


def check(shape: Circuit) -> None:
    for wire in (shape.parts, shape.supply):
        if any(bool(stage.part) == bool(stage.parallel) for stage in wire):
            raise Declined(_("Each entry of a circuit has either “part” or “parallel”."))
        if sum(max(map(len, _branches(stage))) for stage in wire) > MAX_ACROSS:
            raise Declined(_("A wire has more than {limit} parts in a row.").format(limit=MAX_ACROSS))


def _supply(shape: Circuit) -> Sequence[Stage]:
    return shape.supply or (Stage(part="cell"),)


def _branches(stage: Stage) -> Sequence[Sequence[Part]]:
    return stage.parallel or ((stage,),)


def _meter(part: Part) -> Part:
    return Part.model_construct(part="voltmeter", label="" if part.voltmeter == "V" else part.voltmeter)


def _room(part: Part) -> float:
    widest = max(2 * half_size(text, SIZE).real for text in (part.label, part.voltmeter))
    return max(54, widest + 10) + 14 * bool(part.voltmeter)


def _width(stage: Stage) -> float:
    return max(sum(map(_room, branch)) for branch in _branches(stage)) + 20 * bool(stage.parallel)


def _depth(branch: Sequence[Part]) -> int:
    return ROW * (1 + any(part.voltmeter for part in branch))


def draw(shape: Circuit) -> Canvas:
    canvas, wires = Canvas(), (shape.parts, _supply(shape))
    width = max(200, *(sum(map(_width, wire)) + 12 for wire in wires))
    height = max(sum(map(_depth, _branches(stage))) for stage in shape.parts) + 16
    for side in (0, width):
        canvas.line(side, complex(side, height))
    for wire, start in zip(wires, (0j, height * 1j), strict=True):
        spare = (width - sum(map(_width, wire))) / (len(wire) + 1)
        for stage in wire:
            canvas.line(start, start + spare)
            _stage(canvas, stage, start + spare)
            start += spare + _width(stage)
        canvas.line(start, start + spare)
    return canvas


def _stage(canvas: Canvas, stage: Stage, start: complex) -> None:
    width, inset = _width(stage), 4 * bool(stage.parallel)
    canvas.line(start, start + inset)
    canvas.line(start + width - inset, start + width)
    start, width, drop = start + inset, width - 2 * inset, 0j
    for count, branch in enumerate(_branches(stage), 1):
        for end in (start, start + width) if stage.parallel else ():
            canvas.line(end, end + drop)
            if count < len(stage.parallel):
                canvas.dot(end + drop, 1.8)
        left, spare = start + drop, (width - sum(map(_room, branch))) / len(branch)
        for part in branch:
            _part(canvas, part, left, left + _room(part) + spare)
            left += _room(part) + spare
        drop += _depth(branch) * 1j


def _part(canvas: Canvas, part: Part, left: complex, right: complex) -> None:
    at, reach = (left + right) / 2, _REACH.get(part.part, _ROUND)
    canvas.line(left, at - reach)
    canvas.line(at + reach, right)
    if part.part in ("cell", "battery"):
        for count, x in enumerate(range(-reach, reach + 1, 8)):
            half = 6j if count % 2 else 13j
            canvas.line(at + x - half, at + x + half, width=3 if count % 2 else 1.6)
    elif part.part == "switch":
        canvas.line(at - reach, at + reach + (2 - 3j if number(part.closed) else -2 - 13j))
        for end in (at - reach, at + reach):
            canvas.dot(end, 2.2, is_open=True)
    elif part.part in ("resistor", "rheostat"):
        canvas.line(*(at + corner for corner in (-18 - 7j, 18 - 7j, 18 + 7j, -18 + 7j, -18 - 7j)))
        if part.part == "rheostat":
            canvas.line(at - 13 + 13j, at + 14 - 14j, width=1.2)
            canvas.head(at + 14 - 14j, 1 - 1j)
    else:
        canvas.line(*arc(at, reach))
        if part.part == "lamp":
            for way in (8.5 + 8.5j, 8.5 - 8.5j):
                canvas.line(at - way, at + way, width=1.3)
        else:
            canvas.write(part.part[0].upper(), at, size=SMALL)
    canvas.write(part.label, at, UP, 17, SIZE)
    if part.voltmeter:
        ends, drop = (left + 6, right - 6), (ROW - 6 if _meter(part).label else 38) * 1j
        for end in ends:
            canvas.line(end, end + drop)
            canvas.dot(end, 1.8)
        _part(canvas, _meter(part), ends[0] + drop, ends[1] + drop)


def describe(shape: Circuit) -> Iterator[str]:
    say = shape.say

    def named(part: Part) -> str:
        name = say(part.part, _NAMES[part.part])
        if part.part == "switch":
            name = (say("closed ", "闭合的") if number(part.closed) else say("open ", "断开的")) + name
        name = f"{name} {part.label}".strip()
        if not part.voltmeter:
            return name
        return name + say(f" (with {named(_meter(part))} across it)", f"（两端接有{named(_meter(part))}）")

    def told(stage: Stage) -> str:
        if not stage.parallel:
            return named(stage)
        branches = (say(" in series with ", " 串联 ").join(map(named, branch)) for branch in stage.parallel)
        joined = say("] and [", "]与[").join(branches)
        return say(f"[{joined}] in parallel", f"[{joined}]并联")

    yield say("A circuit", "电路图")
    loop = [*_supply(shape), *reversed(shape.parts)]
    yield say("In series around the loop: ", "回路中依次串联：") + say("; ", "；").join(map(told, loop))
