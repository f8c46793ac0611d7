# Units that convert exactly, by dimension: name: [size, plural, other spellings...].
# Customary and metric are separate dimensions, since no item converts between them. Days are kept apart from
# hours because "1 day = 6 hours" is true of a school day.
customary length:
  inch: [1, inches, in]
  foot: [12, feet, ft]
  yard: [36, yards, yd, yds]
  mile: [63360, miles, mi]
metric length:
  millimeter: [1, millimeters, millimetre, millimetres, mm]
  centimeter: [10, centimeters, centimetre, centimetres, cm]
  meter: [1000, meters, metre, metres, m]
  kilometer: [1000000, kilometers, kilometre, kilometres, km]
weight:
  ounce: [1, ounces, oz]
  pound: [16, pounds, lb, lbs]
  ton: [32000, tons]
mass:
  milligram: [1, milligrams, mg]
  gram: [1000, grams, g]
  kilogram: [1000000, kilograms, kg]
customary volume:
  fluid ounce: [1, fluid ounces, fl oz]
  cup: [8, cups]
  pint: [16, pints, pt]
  quart: [32, quarts, qt]
  gallon: [128, gallons, gal]
metric volume:
  milliliter: [1, milliliters, millilitre, millilitres, ml]
  liter: [1000, liters, litre, litres, l]
time:
  second: [1, seconds, sec]
  minute: [60, minutes, min, mins]
  hour: [3600, hours, hr, hrs, h]
calendar:
  day: [1, days]
  week: [7, weeks]
money:
  cent: [1, cents]
  penny: [1, pennies]
  nickel: [5, nickels]
  dime: [10, dimes]
  quarter: [25, quarters]
  dollar: [100, dollars]
