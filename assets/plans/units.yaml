# size: in millimeters, grams, milliliters or seconds. It only carries a scene's band over to its twin, so it is rounded.
# smaller: exact factors for conversion problems. places: the most decimal places that anyone would measure.
inch: {plural: inches, size: 25, twin: centimeter, fractions: true, places: 1}
foot: {plural: feet, size: 305, twin: meter, fractions: true, places: 1, smaller: {inch: 12}}
yard: {plural: yards, size: 914, twin: meter, fractions: true, places: 2, smaller: {foot: 3, inch: 36}}
mile: {plural: miles, size: 1609000, twin: kilometer, fractions: true, places: 2}
millimeter: {plural: millimeters, size: 1, metric: true}
centimeter: {plural: centimeters, size: 10, metric: true, twin: inch, places: 1, smaller: {millimeter: 10}}
meter: {plural: meters, size: 1000, metric: true, twin: yard, places: 2, smaller: {centimeter: 100}}
kilometer: {plural: kilometers, size: 1000000, metric: true, twin: mile, places: 2, smaller: {meter: 1000}}
ounce: {plural: ounces, size: 28, twin: gram, fractions: true, places: 1}
pound: {plural: pounds, size: 454, twin: kilogram, fractions: true, places: 2, smaller: {ounce: 16}}
gram: {plural: grams, size: 1, metric: true, twin: ounce, places: 1}
kilogram: {plural: kilograms, size: 1000, metric: true, twin: pound, places: 3, smaller: {gram: 1000}}
cup: {plural: cups, size: 237, fractions: true}
pint: {plural: pints, size: 473, twin: liter, fractions: true, smaller: {cup: 2}}
quart: {plural: quarts, size: 946, twin: liter, fractions: true, places: 1, smaller: {cup: 4, pint: 2}}
gallon: {plural: gallons, size: 3785, twin: liter, fractions: true, places: 2, smaller: {quart: 4, pint: 8, cup: 16}}
milliliter: {plural: milliliters, size: 1, metric: true}
liter: {plural: liters, size: 1000, metric: true, twin: quart, places: 3, smaller: {milliliter: 1000}}
second: {plural: seconds, size: 1, places: 2}
hour: {plural: hours, size: 3600, fractions: true, places: 1}
