"""A school's own choice of models: the Models page, its REST routes, and Test."""
