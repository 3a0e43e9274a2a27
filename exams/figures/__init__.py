"""Figures drawn by code from data. An `Image` holds one in place of bytes."""

from exams.figures.figure import (
    Figure,
    alt_of,
    description_of,
    figure_faults,
    read_figure,
    svg_address,
    with_figures_as_pictures,
)

__all__ = [
    "Figure",
    "alt_of",
    "description_of",
    "figure_faults",
    "read_figure",
    "svg_address",
    "with_figures_as_pictures",
]
