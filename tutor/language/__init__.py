"""English as a learner meets it: corrections, word levels and meanings."""
