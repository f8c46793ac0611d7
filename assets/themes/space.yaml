name: space
also: [outer space, the universe, space exploration]
family: space
slots:
  sight: [galaxies, craters, stars]
  craft: [rockets, space probes, rovers]
without: [pictures of, models of]
---
- {kind: tally, who: the astronaut (she), do: do _, thing: experiments, per: in week, each: [3, 12], count: [2, 24],
   open: [An astronaut lives on the space station., An astronaut floats from lab to lab on the space station.]}
- {kind: tally, who: the astronaut (he), do: take _, thing: photos of Earth, per: on day, each: [20, 300], count: [2, 30],
   open: [An astronaut looks down from space., "An astronaut loves the view from the space station's big window."]}
- {kind: tally, who: the Mars rover (it), do: send _, thing: pictures, per: in week, each: [1000, 4000], count: [2, 20],
   open: [A Mars rover is exploring., A Mars rover is rolling across the red planet with its cameras on.]}
- {kind: tally, who: the space station (it), do: travel _, thing: miles, per: in minute, each: [286, 286], count: [2, 30],
   open: [The space station zooms around Earth., The space station looks like a bright star as it races across the sky.]}
- {kind: tally, who: the telescope (it), do: find _, thing: galaxies, per: in picture, each: [1000, 45000], count: [2, 8],
   open: [A telescope takes pictures of deep space., A telescope floating in space takes pictures of the faintest lights in the sky.]}
- {kind: stock, who: the space station (it), thing: food packs, get: receive _, lose: use _, each: [100, 900],
   open: [The space station needs food for its crew., Rockets bring meals up to the astronauts on the space station.]}
- {kind: stock, who: the space lab (it), thing: Moon rocks, get: receive _, lose: give _ to scientists, each: [20, 200],
   open: [A space lab keeps rocks from the Moon., Astronauts bring what they find on the Moon to a space lab.]}
- {kind: pack, who: the astronaut (she), put: pack _, thing: Moon rocks, into: in case, each: [3, 9], count: [3, 25],
   open: [An astronaut is on the Moon., "An astronaut has been bouncing across the Moon, picking up rocks."]}
- {kind: pack, who: the astronaut (he), put: pack _, thing: food pouches, into: in locker, each: [12, 40], count: [3, 24],
   open: [An astronaut is getting ready for space., An astronaut must put everything away so that it will not float around in space.]}
- {kind: pack, who: the scientist (he), put: put _, thing: meteorites, into: in display case, each: [3, 9], count: [3, 25], price: [8, 20],
   open: [A scientist collects rocks from space., A scientist has found rocks that fell from space onto the ice of Antarctica.]}
- {kind: pack, who: the engineer (she), put: load _, thing: small satellites, into: on rocket, each: [13, 40], count: [2, 20],
   open: [An engineer gets rockets ready for space., "The countdown is near, and an engineer has satellites to send into orbit."]}
- {kind: make, make: make _, product: solar system model, thing: foam planets, each: [8, 8], count: [2, 25], price: [5, 12],
   open: ["{Who} makes models of the solar system.", "{Who} paints every planet, from little Mercury to blue Neptune."]}
- {kind: make, who: the engineer (she), make: build _, product: test rover, thing: wheels, each: [6, 6], count: [2, 25],
   open: [An engineer tests rovers for space., An engineer is testing designs for the next trip to Mars.]}
- {kind: make, make: build _, product: model rocket, thing: fins, each: [3, 4], count: [3, 28], price: [4, 12],
   open: ["{Who} dreams of flying to space.", "{Who} is building rockets like those that carry astronauts into space."]}
- {kind: tally, who: the astronaut (he), do: collect _, thing: Moon rocks, unit: pound, per: on walk, each: [2, 12], count: [2, 6],
   open: [An astronaut takes walks on the Moon., An astronaut in a puffy space suit gathers samples on his walks on the Moon.]}
- {kind: tally, who: the Mars rover (it), do: roll _, unit: yard, per: in minute, each: [0.5, 2.5], count: [2, 12],
   open: [A Mars rover creeps toward a crater., A Mars rover is picking its way over red rocks and dust.]}
- {kind: stock, who: the astronaut (he), thing: Moon dust, unit: pound, get: scoop up _, lose: use _ in tests, each: [0.5, 8],
   open: [An astronaut is working on the Moon., Earth hangs in the black sky while an astronaut gathers Moon dust.]}
- {kind: pack, who: the astronaut (she), put: squirt _, thing: water, unit: cup, into: in food pouch, each: [0.25, 2], count: [2, 12],
   open: [An astronaut is making dinner in space., "Space food is dried, so an astronaut must add water before the crew can eat."]}
- {kind: shop, at: at space camp, goods: {mission patch: [2, 5], pouch of astronaut ice cream: [3, 6], star chart: [1.5, 4], model rocket: [8, 20]},
   open: ["{Who} is training like an astronaut.", "{Who} goes shopping after a pretend mission to Mars."]}
- {kind: shop, at: at the planetarium, goods: {Moon map: [1.5, 4], pair of eclipse glasses: [1, 3], tiny meteorite: [6, 15], model of Saturn: [5, 12]},
   open: ["{Who} shops for things about outer space.", "After seeing Saturn's rings through a telescope, {who} visits the gift shop."]}
- {kind: event, who: the astronaut (she), doing: putting on her space suit, then: fixing a solar panel, hours: [6, 18], minutes: [45, 200],
   open: [An astronaut has a job to do in space., "High above Earth, an astronaut is getting ready for a spacewalk."]}
- {kind: event, who: the astronaut (he), doing: driving the Moon buggy, then: exploring a crater, hours: [7, 18], minutes: [25, 160],
   open: [An astronaut has landed on the Moon., An astronaut climbs down the ladder onto the gray dust of the Moon.]}
- {kind: flat, who: the engineer (he), thing: solar panel, unit: foot, length: [6, 30], width: [3, 12], edge: metal trim, cover: solar film,
   open: [An engineer is making a solar panel for a spacecraft., An engineer is designing a solar panel that will unfold in space.]}
- {kind: flat, who: the astronaut (she), thing: Moon base, unit: yard, length: [6, 24], width: [4, 16], edge: power cable, cover: dust shielding, any_shape: true,
   open: [An astronaut is planning a Moon base., An astronaut has found a flat spot beside a crater for a Moon base.]}
- {kind: flat, who: the engineer (he), thing: launch pad, unit: yard, length: [20, 60], width: [15, 50], edge: safety fencing, edge_price: [10, 30], cover: concrete,
   open: [An engineer is planning a launch pad., An engineer is planning a launch pad for a rocket that will fly to Mars.]}
- {kind: box, who: the astronaut (she), thing: sleeping cabin, unit: foot, length: [3, 4], width: [3, 4], height: [6, 7],
   open: [An astronaut has a sleeping cabin on the space station., An astronaut floats into her tiny sleeping cabin after a long day in space.]}
- {kind: pick, what: planet, options: [Mars, Venus, Jupiter, Saturn, Neptune], purpose: to explore, second: spacecraft, seconds: [probe, orbiter, starship],
   open: ["{Who} dreams up a trip through space.", "{Who} dreams up a trip through space, far beyond the Moon."]}
- {kind: pick, what: astronaut task, options: [spacewalk, docking, robot arm, moonwalk, landing], purpose: to try, second: role, seconds: [commander, pilot, engineer],
   open: ["{Who} trains at space camp.", "{Who} trains at space camp in a pretend space station."]}
- {kind: item, thing: Moon rover model, unit: inch, each: [3, 7],
   open: ["{Who} builds a Moon rover model at space camp.", "{Who} builds a Moon rover model at space camp, with wheels for crossing craters."]}
- {kind: item, thing: space helmet, unit: pound, each: [5, 12],
   open: ["{Who} tries on a space helmet.", "{Who} tries on a space helmet with a shiny gold visor."]}
- {kind: item, thing: drink pouch, unit: cup, each: [1, 4],
   open: ["{Who} fills a drink pouch like those used in space.", "{Who} fills a drink pouch like those used in space, where water would float out of a glass."]}
- {kind: outline, thing: landing pad,
   open: ["{Who} plans a landing pad for rockets that bring astronauts to the Moon.", "{Who} draws a landing pad where space explorers will touch down on Mars."]}
- {kind: solid, thing: space station module,
   open: ["{Who} builds a model space station module.", "{Who} builds a model space station module where astronauts could sleep and work."]}
- {kind: lines, thing: rover tracks,
   open: ["{Who} draws rover tracks on Mars for a space mission.", "{Who} draws rover tracks on Mars for a space mission, steering around the craters."]}
- {kind: tally, who: the space telescope (it), do: measure _, thing: stars, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A space telescope maps the Milky Way.", "A space telescope turns slowly, measuring star after star."]}
