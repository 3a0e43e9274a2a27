"""The product's settings, with the bare views added. Only the benchmark's own server uses them."""

from importlib import import_module

globals().update(
    {name: value for name, value in vars(import_module("examgen.settings")).items() if name.isupper()}
)

ROOT_URLCONF = "evals.benchmarks.classroom.bare"
