- code: 3.MG.1a
  title: Estimate or measure exactly, and choose a unit
  limits: >-
    Decide whether a job needs an estimate or an exact measurement, and pick a unit that suits it. Lengths
    are in inches, feet, yards, centimeters or meters; weights in pounds or kilograms; liquids in cups,
    pints, quarts, gallons or liters.
  ccss: [3.MD.2]
  keywords: [measurement, best unit, appropriate unit, length, weight, mass, capacity]
  rules:
    topic: choosing_units
    asks: [unit, precision]
    units: [inch, foot, yard, centimeter, meter, pound, kilogram, cup, pint, quart, gallon, liter]

- code: 3.MG.1b
  title: Read a ruler, a scale or a container
  limits: >-
    Measure to the nearest half inch or whole unit, with no changing of units. Lengths are in inches, feet,
    yards, centimeters or meters; weights in pounds or kilograms; liquids in cups, pints, quarts, gallons or
    liters.
  ccss: [3.MD.2, 3.MD.4]
  keywords: [measurement, measuring length, half inch, weight, mass, liquid volume, capacity]
  rules:
    topic: measuring
    asks: [read]
    units: [inch, foot, yard, centimeter, meter, pound, kilogram, cup, pint, quart, gallon, liter]
    numbers: {largest_denominator: 2}

- code: 3.MG.1c
  title: Compare an estimate with a measurement
  limits: >-
    Tell how an estimate of a length, a weight or an amount of liquid compares with what is measured.
    Lengths are in inches, feet, yards, centimeters or meters; weights in pounds or kilograms; liquids in
    cups, pints, quarts, gallons or liters.
  ccss: [3.MD.2]
  keywords: [measurement, estimating, closer, ruler, scale, capacity]
  rules:
    topic: measuring
    asks: [compare]
    units: [inch, foot, yard, centimeter, meter, pound, kilogram, cup, pint, quart, gallon, liter]
    numbers: {largest_denominator: 2}
