"""One module for each tab. A `build` function lays its screen out and wires it."""
