# Choosing units, measuring, and telling the time.
recipes:
  - standards: [3.MG.1a]
    ways:
      - situations: [measure-exactly-or-not, measure-exactly-or-not-in-three-units,
                     measure-exactly-or-not-in-four-units]
        units: &grade3 [inch, foot, yard, centimeter, meter, pound, kilogram, cup, pint, quart, gallon, liter]
        each: &few {range: [2, 99]}

  - standards: [3.MG.1b]
    ways:
      - {situations: [read-a-tool, ruler-not-at-zero], units: *grade3, each: *few, require: [e < 45]}
      - {situations: [read-part-of-an-inch], each: &short {range: [2, 8]}, require: [g * 2 == 1]}

  - standards: [3.MG.1c]
    ways:
      - {situations: [estimate-then-told], units: *grade3, each: *few}
      - {situations: [estimate-then-read, closer-estimate], units: *grade3, each: {range: [3, 99]}, require: [g == 1]}

  - standards: [3.MG.3a]
    ways:
      - situations: [clock-at-the-start, clock-at-the-end, clock-near-the-hour, digital-clock-in-words]
        clock: &clock {form: clock, every: 5}

  - standards: [3.MG.3b]
    ways:
      - situations: [match-start-to-a-clock, match-end-to-a-clock, match-words-to-a-digital-clock]
        clock: *clock

  - standards: [4.MG.1a]
    ways:
      - situations: &choosing [best-unit, missing-unit, unit-for-a-distance]
        units: [inch, foot, yard, mile, millimeter, centimeter, meter, ounce, pound, gram, kilogram, cup, pint,
                quart, gallon, milliliter, liter]
        each: &many {range: [2, 999]}

  - standards: [4.MG.1b]
    ways:
      - situations: [read-a-tool, ruler-not-at-zero]
        units: &grade4 [inch, foot, yard, millimeter, centimeter, meter, ounce, pound, gram, kilogram, cup, pint,
                        quart, gallon, milliliter, liter]
        each: *many
      - {situations: [read-part-of-an-inch], each: *short, require: [g * 2 < 1]}

  - standards: [4.MG.1c]
    ways:
      - {situations: [estimate-then-told, estimate-then-read, closer-estimate], units: *grade4, each: {range: [4, 999]}}

  - standards: [5.MG.1a]
    ways:
      - situations: *choosing
        units: [millimeter, centimeter, meter, kilometer, gram, kilogram, milliliter, liter]
        each: *many

  - standards: [5.MG.1b]
    ways:
      - situations: [estimate-then-read, read-then-compare, read-then-repeat, read-then-pour]
        units: [millimeter, centimeter, meter, gram, kilogram, milliliter, liter]
        each: {range: [3, 999]}
