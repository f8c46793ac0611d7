"""inflect's engine, without the seconds that importing it takes.

For each of its methods that typeguard checks, typeguard parses and compiles all of inflect's source again.
Its only switch is `python -O`, under which the decorator returns the method as it is. So does ours.
"""

import typeguard

_typechecked = typeguard.typechecked
typeguard.typechecked = lambda method: method  # type: ignore[assignment, misc]
try:
    import inflect
finally:
    typeguard.typechecked = _typechecked

ENGLISH = inflect.engine()
