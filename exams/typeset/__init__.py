"""Printed papers: their layout as plain values, and PDFs of it by Typst. None of it needs a database."""
