# For each kind of scene: a sentence with a number, x, that no question needs.
tally: {x: each, tell: "Last year, {who} <do.ed {x:things}> {prep} a single {group}."}
stock: {x: each, tell: "Next month, {who} plans to <get another {x:things}>."}
pack: {x: [2, 9], tell: "{Who} was first shown how to do this {x} weeks ago."}
make: {x: [2, 9], tell: "{Who} came up with the plan {x} days ago."}
shop: {x: price3, tell: "There is also {a_good3} on sale for {x}, but {who} does not want it."}
event: {x: clock, tell: "Next time, {who} plans to start at {x}."}
flat: {x: [2, 9], tell: "{Who} has been thinking about the {thing} for {x} days."}
box: {x: [2, 9], tell: "It took {x} minutes to measure the {thing}."}
