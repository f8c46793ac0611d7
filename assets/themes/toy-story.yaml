name: Toy Story
family: movie
also: [Woody and Buzz, Buzz Lightyear, Toy Story 2, Toy Story 3, Toy Story 4]
slots:
  hero: [Woody (he), Buzz Lightyear (he), Jessie (she), Rex (he)]
  place: ["Andy's room"]
without: [feast, clubhouse, celebration]
---
- {kind: stock, who: Rex (he), get: win _, lose: lose _ to Zurg, thing: points, each: [1000, 20000],
   open: [Rex is playing the Buzz Lightyear video game., "Rex is on the last level of the Buzz Lightyear game, and Zurg is waiting."]}
- {kind: tally, who: Woody (he), other: Buzz Lightyear (he), do: rescue _, per: on mission, thing: lost toys, each: [3, 9], count: [2, 10],
   open: [Sheriff Woody goes on rescue missions., Sheriff Woody never leaves a toy behind on his missions.]}
- {kind: tally, who: Hamm (he), do: count _, per: on day, thing: pennies, each: [100, 700], count: [2, 10],
   open: [Hamm is the piggy bank in Toy Story., "While Andy is at school, Hamm counts the coins around the house."]}
- {kind: tally, who: Rex (he), other: Buzz Lightyear (he), do: score _, per: in game, thing: points, each: [1000, 40000], count: [2, 8],
   open: [Rex plays Buzz Lightyear video games., "Even with his tiny arms, Rex keeps playing games to beat Zurg."]}
- {kind: stock, who: Hamm (he), get: get _ from Andy, lose: lose _, thing: coins, each: [20, 200],
   open: ["Hamm guards Andy's coins in Toy Story.", "Hamm, the piggy bank in Toy Story, has a loose cork."]}
- {kind: stock, who: Sarge (he), get: find _, lose: give _ to the Green Army Men, thing: toy parachutes, each: [10, 60],
   open: [Sarge is on a mission for Woody., "Andy is opening presents, and Woody wants Sarge to find out what they are."]}
- {kind: pack, who: Andy (he), put: pack _, into: in moving box, thing: toys, each: [4, 9], count: [3, 25], price: [1, 4],
   open: [It is moving day in Toy Story., "Andy is packing his room, but he keeps Woody and Buzz with him."]}
- {kind: pack, who: Buzz Lightyear (he), put: put _, into: in claw machine, thing: toy aliens, each: [15, 80], count: [3, 20],
   open: [Buzz Lightyear visits Pizza Planet., The little green aliens ask Buzz Lightyear to take them back to the claw.]}
- {kind: make, who: Bonnie (she), make: make _, product: spork friend, thing: craft pieces, each: [5, 9], count: [3, 28], price: [1, 3],
   open: [Bonnie makes friends for Forky., Bonnie loves Forky so much that she makes more toys like him.]}
- {kind: make, who: Woody (he), make: make _, product: rescue chain, thing: toy monkeys, each: [4, 12], count: [3, 25],
   open: [Woody opens the Barrel of Monkeys., "Buzz has fallen out the window, so Woody links toy monkeys together."]}
- {kind: tally, who: Buzz Lightyear (he), do: glide _, per: on jump, unit: yard, each: [0.5, 8], count: [2, 10],
   open: [Buzz Lightyear jumps and spreads his wings., "Buzz Lightyear says that he can fly, but Woody calls it falling with style."]}
- {kind: stock, who: Woody (he), get: find _, lose: give _ to Jessie, thing: string, unit: foot, each: [0.5, 9],
   open: [Sheriff Woody needs string for lassos., "Sheriff Woody is planning a rescue from Sid's yard."]}
- {kind: pack, who: Bonnie (she), put: pour _, into: in toy teapot, thing: water, unit: cup, each: [0.5, 3], count: [2, 12],
   open: [Bonnie has a tea party for Woody., "Bonnie has invited Woody, Dolly, and Mr. Pricklepants to tea."]}
- {kind: make, who: Jessie (she), make: make _, product: lasso, thing: yarn, unit: foot, each: [0.5, 4], count: [3, 20],
   open: [Jessie the cowgirl makes lassos., Jessie and Bullseye are getting ready for a roundup with Woody.]}
- {kind: shop, who: Andy (he), at: at Pizza Planet, goods: {game token: [0.25, 1], toy alien: [2, 5], pizza: [8, 14]},
   open: [Andy brings Woody and his allowance to dinner., Andy does not know that Buzz Lightyear has followed him to dinner.]}
- {kind: shop, who: Bonnie (she), at: "at Al's Toy Barn", goods: {sheriff badge: [1, 4], toy alien: [2, 6], Buzz Lightyear belt: [6, 14]},
   open: [Bonnie shops with Woody in her backpack., Bonnie wants new things for her games with Jessie and Buzz.]}
- {kind: event, who: Woody (he), doing: leading a toy meeting, then: looking for Forky, hours: [8, 19], minutes: [15, 140],
   open: [Sheriff Woody has a busy day., "As soon as the people leave, Sheriff Woody springs to life."]}
- {kind: event, who: Buzz Lightyear (he), doing: fixing his spaceship, then: searching for Woody, hours: [8, 19], minutes: [20, 160],
   open: [Buzz Lightyear is on a mission., "Buzz Lightyear has landed on a strange planet called Andy's room."]}
- {kind: flat, who: Jessie (she), thing: corral, unit: foot, length: [4, 8], width: [3, 6], edge: toy fencing, cover: felt, any_shape: true,
   open: [Jessie builds a corral for Bullseye., "Woody's horse, Bullseye, needs room to run, so Jessie plans a corral."]}
- {kind: flat, who: Buzz Lightyear (he), thing: spaceship wing, unit: inch, length: [6, 14], width: [3, 8], edge: tape, cover: foil, any_shape: true,
   open: [Buzz Lightyear fixes a spaceship wing., Buzz Lightyear cannot return to Star Command without a new spaceship wing.]}
- {kind: flat, who: Andy (he), thing: cardboard town, unit: inch, length: [24, 60], width: [14, 36], edge: toy fencing, cover: brown paper,
   open: [Andy makes a cardboard town for Woody., Andy is laying out a cardboard town for Sheriff Woody to protect.]}
- {kind: box, who: Woody (he), thing: toy chest, unit: inch, length: [24, 40], width: [14, 22], height: [14, 22],
   open: ["Woody climbs into Andy's toy chest.", "Andy is coming, so Woody hurries everyone into the toy chest."]}
- {kind: pick, what: toy, options: [Woody, Buzz, Jessie, Rex, Slinky Dog], purpose: to send on the rescue, second: place, seconds: [Pizza Planet, Sunnyside, the carnival],
   open: ["{Who} writes a new Toy Story adventure.", "A toy is lost again in {who}'s new Toy Story tale."]}
- {kind: pick, what: craft piece, options: [spork, spoon, craft stick, clothespin, straw], purpose: to use for the body, second: arm color, seconds: [red, blue, green],
   open: ["{Who} makes a friend for Forky from Toy Story.", "{Who} is making a new toy, just as Bonnie does in Toy Story."]}
- {kind: item, thing: Forky toy, unit: inch, each: [5, 7],
   open: ["{Who} makes a Forky toy, as Bonnie does in Toy Story.", "{Who} is gluing googly eyes on a homemade Forky toy from Toy Story."]}
- {kind: item, thing: Woody doll, unit: ounce, each: [6, 14],
   open: ["{Who} has a Woody doll from Toy Story.", "{Who} pulls the string on a Woody doll from Toy Story."]}
- {kind: item, thing: toy teapot, unit: cup, each: [2, 4],
   open: ["{Who} gets out a toy teapot for a Toy Story tea party.", "{Who} has a toy teapot for serving Woody and Mr. Pricklepants, as Bonnie does in Toy Story."]}
- {kind: outline, thing: sheriff badge,
   open: ["{Who} designs a new sheriff badge for Woody from Toy Story.", "{Who} is designing a sheriff badge for Woody to pass on to Jessie."]}
- {kind: solid, thing: spaceship,
   open: ["{Who} makes a spaceship for Buzz from Toy Story.", "{Who} is building a cardboard spaceship for Buzz Lightyear from Toy Story."]}
- {kind: lines, thing: escape routes,
   open: ["{Who} maps escape routes for the toys in Toy Story.", "{Who} is drawing the escape routes that lead out of Sunnyside in Toy Story."]}
- {kind: tally, who: "the Pixar computer (it)", do: draw _, thing: dots of color, per: for picture, each: [100000, 8000000], count: [2, 6],
   open: ["A Pixar computer makes the pictures for Toy Story.", "A Pixar computer builds each picture of Woody and Buzz from tiny dots."]}
