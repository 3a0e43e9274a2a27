"""An assignment's answer sheets: printing them, and turning their scanned pages into attempts."""
