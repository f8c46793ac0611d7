# For each kind of scene: a sentence with a number, x, that no question needs.
tally: {x: each, tell: "Last year, {who} <do.ed {x:things}> {prep} a single {group}."}
stock: {x: each, tell: "Next month, {who} will <get another {x:things}>."}
pack: {x: count, tell: "Last year, {who} filled {x:groups}."}
make: {x: count, tell: "Last year, {who} <do.ed {x:groups}>."}
shop: {x: price1, tell: "Last year, {a_good1} cost {x}."}
event: {x: clock, tell: "Next time, {who} plans to start at {x}."}
flat: {x: [2, 9], tell: "{Who} has been thinking about the {thing} for {x} days."}
box: {x: [2, 9], tell: "It took {x} minutes to measure the {thing}."}
