- code: 4.MG.1d
  title: Convert customary units
  limits: >-
    Change a measure to a larger or smaller unit: between inches, feet and yards; between ounces and pounds;
    or between cups, pints, quarts and gallons. The question states what one unit equals, such as
    1 foot = 12 inches. Miles, tons and fluid ounces are not included.
  ccss: [4.MD.1, 5.MD.1]
  keywords: [measurement, conversion, equivalent measures, length, weight, capacity, liquid volume]
  mistaken_for: [4.MG.1a]
  rules:
    topic: conversion
    units: [inch, foot, yard, ounce, pound, cup, pint, quart, gallon]
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [whole, fraction, decimal]}
