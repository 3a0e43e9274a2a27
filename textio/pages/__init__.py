"""PDFs, scans and photos: their pages as pictures (`files`), and as lines in reading order (`lines`)."""
