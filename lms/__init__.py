"""A school's learning management system: LTI 1.3 Advantage, and marks in the files that one imports."""
