- code: 4.MG.1a
  title: Choose a customary or metric unit
  limits: >-
    Pick the unit that suits a length, a weight or an amount of liquid. Lengths are in inches, feet, yards,
    millimeters, centimeters or meters; weights in ounces, pounds, grams or kilograms; liquids in cups,
    pints, quarts, gallons, milliliters or liters. Distances may be in miles.
  ccss: [4.MD.1]
  keywords: [measurement, best unit, appropriate unit, length, weight, mass, capacity]
  rules:
    topic: choosing_units
    asks: [unit]
    units: [inch, foot, yard, millimeter, centimeter, meter, ounce, pound, gram, kilogram, cup, pint, quart,
            gallon, milliliter, liter, mile]

- code: 4.MG.1b
  title: Measure to the nearest eighth of an inch or whole unit
  limits: >-
    Read a ruler, a scale or a container, to the nearest half, quarter or eighth of an inch, or the nearest
    whole unit. Lengths are in inches, feet, yards, millimeters, centimeters or meters; weights in ounces,
    pounds, grams or kilograms; liquids in cups, pints, quarts, gallons, milliliters or liters.
  ccss: [3.MD.2, 3.MD.4]
  keywords: [measurement, ruler, scale, quarter inch, weight, mass, liquid volume, capacity]
  rules:
    topic: measuring
    asks: [read]
    units: [inch, foot, yard, millimeter, centimeter, meter, ounce, pound, gram, kilogram, cup, pint, quart,
            gallon, milliliter, liter]
    numbers: {largest_denominator: 8}

- code: 4.MG.1c
  title: Check an estimate by measuring
  limits: >-
    Tell how an estimate of a length, a weight or an amount of liquid compares with what is measured.
    Lengths are in inches, feet, yards, millimeters, centimeters or meters; weights in ounces, pounds, grams
    or kilograms; liquids in cups, pints, quarts, gallons, milliliters or liters.
  ccss: [3.MD.2]
  keywords: [measurement, estimating, closer, ruler, scale, capacity]
  rules:
    topic: measuring
    asks: [compare]
    units: [inch, foot, yard, millimeter, centimeter, meter, ounce, pound, gram, kilogram, cup, pint, quart,
            gallon, milliliter, liter]
    numbers: {largest_denominator: 8}

- code: 4.MG.1d
  title: Convert customary units
  limits: >-
    Change a measure to a larger or smaller unit: between inches, feet and yards; between ounces and pounds;
    or between cups, pints, quarts and gallons. The question states what one unit equals, such as
    1 foot = 12 inches. Miles, tons and fluid ounces are not included.
  ccss: [4.MD.1, 5.MD.1]
  keywords: [measurement, conversion, equivalent measures, length, weight, capacity, liquid volume]
  rules:
    topic: conversion
    units: [inch, foot, yard, ounce, pound, cup, pint, quart, gallon]
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [whole, fraction, decimal]}
