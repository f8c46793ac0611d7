"""Training the filter: the light head that we ship, or the paper's whole classifier."""
