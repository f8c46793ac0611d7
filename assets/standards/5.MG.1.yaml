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
