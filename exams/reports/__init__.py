"""Teaching from the results: the report, its slips and the projector view."""
