"""Answer sheets: laying them out, printing them, and reading them from scans and photos. No database.

A `layout.Paper` is printed by `pdf.print_sheets`. `reader.read_file` gives a `PageRead` or an `Unread`
for each page, and `batch.Batch` joins the pages into sheets. Only the reading modules import OpenCV.
"""
