"""After the sitting: the gradebook, item analysis, the review queue, regrades and paper."""
