"""A page set straight: turned, flattened and cut out of its desk."""
