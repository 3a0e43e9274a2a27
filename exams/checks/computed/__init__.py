"""Computing keys. Each reader knows some wordings, and matches a whole stem or nothing."""
