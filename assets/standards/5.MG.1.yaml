- code: 5.MG.1a
  title: Choose the best metric unit
  limits: >-
    Pick the unit that suits the job: millimeters, centimeters, meters or kilometers; grams or kilograms;
    milliliters or liters.
  ccss: [4.MD.1]
  keywords: [measurement, appropriate unit, length, mass, capacity, liquid volume]
  rules:
    topic: choosing_units
    asks: [unit]
    units: [millimeter, centimeter, meter, gram, kilogram, milliliter, liter, kilometer]

- code: 5.MG.1b
  title: Measure in metric units to solve a problem
  limits: >-
    Estimate, or read a ruler, a scale or a container, and use the measure in a story. Units are
    millimeters, centimeters and meters; grams and kilograms; milliliters and liters.
  ccss: [4.MD.2]
  keywords: [measurement, ruler, scale, estimating, length, mass, liquid volume]
  rules:
    topic: measuring
    asks: [read, compare, use]
    units: [millimeter, centimeter, meter, gram, kilogram, milliliter, liter]
    numbers: {largest_denominator: 10}

- code: 5.MG.1c
  title: Convert metric units
  limits: >-
    Change a measure to a larger or smaller unit: between millimeters, centimeters, meters and kilometers;
    between grams and kilograms; or between milliliters and liters. The question states what one unit equals,
    such as 1 meter = 100 centimeters. Milligrams are not included.
  ccss: [5.MD.1]
  keywords: [measurement, conversion, equivalent measures, length, mass, capacity, liquid volume]
  rules:
    topic: conversion
    units: [millimeter, centimeter, meter, kilometer, gram, kilogram, milliliter, liter]
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [whole, fraction, decimal]}
