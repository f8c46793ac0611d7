# size: in millimeters, grams, milliliters or seconds. It only carries a scene's band over to its twin, so it is rounded.
# smaller: exact factors for conversion problems.
# fractions and places: the denominators, and the most decimal places, in which anyone would measure it.
# short: how a figure labels it. also: the units in which one object could as well be measured, if not just the twin.
inch: {plural: inches, short: in., size: 25, twin: centimeter, fractions: [2, 4, 8], also: [centimeter, millimeter]}
foot: {plural: feet, short: ft, quantity: distance, size: 305, twin: meter, fractions: [2, 3, 4, 6, 12], smaller: {inch: 12}, also: [yard, meter]}
yard: {plural: yards, short: yd, quantity: distance, size: 914, twin: meter, fractions: [2, 3, 4, 6, 8], smaller: {foot: 3, inch: 36}}
mile: {plural: miles, short: mi, quantity: distance, size: 1609000, twin: kilometer, fractions: [2, 3, 4, 5, 8, 10], places: 2}
millimeter: {plural: millimeters, short: mm, size: 1, metric: true}
centimeter: {plural: centimeters, short: cm, size: 10, metric: true, twin: inch, places: 1, smaller: {millimeter: 10}, also: [inch, millimeter]}
meter: {plural: meters, short: m, quantity: distance, size: 1000, metric: true, twin: yard, fractions: [2, 4, 5, 10], places: 2, smaller: {centimeter: 100}, also: [foot, yard]}
kilometer: {plural: kilometers, short: km, quantity: distance, size: 1000000, metric: true, twin: mile, fractions: [2, 4, 5, 10], places: 2, smaller: {meter: 1000}}
ounce: {plural: ounces, short: oz, size: 28, twin: gram, fractions: [2, 4, 8], places: 1}
pound: {plural: pounds, short: lb, size: 454, twin: kilogram, fractions: [2, 3, 4, 5, 8, 10], places: 2, smaller: {ounce: 16}}
gram: {plural: grams, short: g, size: 1, metric: true, twin: ounce, places: 1}
kilogram: {plural: kilograms, short: kg, size: 1000, metric: true, twin: pound, fractions: [2, 4, 5, 10], places: 3, smaller: {gram: 1000}}
cup: {plural: cups, size: 237, fractions: [2, 3, 4, 6, 8], also: [pint, milliliter]}
pint: {plural: pints, short: pt, size: 473, twin: liter, fractions: [2, 3, 4, 8], smaller: {cup: 2}}
quart: {plural: quarts, short: qt, size: 946, twin: liter, fractions: [2, 3, 4, 6, 8], smaller: {cup: 4, pint: 2}}
gallon: {plural: gallons, short: gal, size: 3785, twin: liter, fractions: [2, 3, 4, 5, 6, 8, 10], places: 1, smaller: {quart: 4, pint: 8, cup: 16}, also: [quart, liter]}
milliliter: {plural: milliliters, short: mL, size: 1, metric: true}
liter: {plural: liters, short: L, size: 1000, metric: true, twin: quart, fractions: [2, 4, 5, 10], places: 3, smaller: {milliliter: 1000}, also: [quart, gallon]}
second: {plural: seconds, quantity: amount of time, size: 1, places: 2}
hour: {plural: hours, quantity: amount of time, size: 3600, fractions: [2, 3, 4, 6]}
