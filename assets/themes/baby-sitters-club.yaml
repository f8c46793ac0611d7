name: The Baby-Sitters Club
family: book-series
also: [Baby-Sitters Club, the Babysitters Club, Babysitters Club, Baby Sitters Club, BSC]
slots:
  hero: [Kristy (she), Claudia (she), Mary Anne (she), Stacey (she), Dawn (she)]
  place: [Stoneybrook]
without: [treasure map, old coins, troublemaker, hideout]
---
- {kind: tally, who: Mary Anne (she), other: Kristy (she), do: book _, per: at meeting, thing: sitting jobs, each: [3, 9], count: [2, 10],
   open: [Mary Anne keeps the record book at Baby-Sitters Club meetings., "At Baby-Sitters Club meetings, Mary Anne writes down every job."]}
- {kind: tally, who: Kristy (she), other: Stacey (she), do: hand out _, per: in week, thing: club flyers, each: [40, 300], count: [2, 9],
   open: [Kristy is president of the Baby-Sitters Club., Kristy wants all of Stoneybrook to know about her great idea.]}
- {kind: tally, who: Mallory (she), do: write _, per: in month, thing: words, each: [1000, 6000], count: [2, 8],
   open: [Mallory writes in the Baby-Sitters Club notebook., "Mallory wants to be an author, so she loves filling the Baby-Sitters Club notebook."]}
- {kind: stock, who: Claudia (she), get: buy _, lose: give _ to her friends, thing: candies, each: [12, 150],
   open: [Claudia hides candy all over her room., "The Baby-Sitters Club meets in Claudia's room, where candy is hidden everywhere."]}
- {kind: stock, who: Claudia (she), get: buy _, lose: use _ for earrings, thing: beads, each: [100, 1200],
   open: [Claudia is the artist of the Baby-Sitters Club., Claudia makes her own wild jewelry to wear to Baby-Sitters Club meetings.]}
- {kind: pack, who: Kristy (she), put: put _, into: in Kid-Kit, thing: toys, each: [3, 9], count: [3, 20], price: [1, 4],
   open: [Kristy fills Kid-Kits for the Baby-Sitters Club., Kristy wants her sitters to bring Kid-Kits to their jobs in Stoneybrook.]}
- {kind: pack, who: Kristy (she), put: put _, into: in bucket, thing: softballs, each: [12, 30], count: [3, 20], price: [3, 7],
   open: ["Kristy coaches Kristy's Krushers.", Kristy runs a softball team for the kids that the Baby-Sitters Club watches.]}
- {kind: make, who: Claudia (she), make: make _, product: pair of earrings|pairs of earrings, thing: beads, each: [4, 9], count: [3, 28], price: [2, 6],
   open: [Claudia makes earrings for the Baby-Sitters Club., Claudia is raising money for the Baby-Sitters Club with her art.]}
- {kind: make, who: Dawn (she), make: make _, product: snack plate, thing: carrot sticks, each: [4, 9], count: [3, 25],
   open: [Dawn of the Baby-Sitters Club loves healthy food., "Dawn is making snacks for the Baby-Sitters Club's summer play group."]}
- {kind: tally, who: Stacey (she), other: Mary Anne (she), do: babysit for _, per: on day, unit: hour, each: [0.5, 5], count: [2, 9],
   open: [Stacey is in the Baby-Sitters Club., Charlotte Johanssen always asks the Baby-Sitters Club for Stacey.]}
- {kind: tally, who: Jessi (she), other: Mallory (she), do: push the stroller _, per: on walk, unit: mile, each: [0.25, 2], count: [2, 9],
   open: [Jessi of the Baby-Sitters Club takes Squirt on walks., "Jessi takes her baby brother, Squirt, on walks around Stoneybrook."]}
- {kind: stock, who: Claudia (she), get: mix _, lose: give _ to the kids, thing: finger paint, unit: pint, each: [0.5, 5],
   open: [Claudia runs an art class for the Baby-Sitters Club., Claudia is teaching the kids of Stoneybrook to paint.]}
- {kind: make, who: Mallory (she), make: make _, product: sandwich, thing: peanut butter, unit: ounce, each: [0.5, 2], count: [3, 10],
   open: [Mallory of the Baby-Sitters Club makes lunch., Mallory is sitting for all her brothers and sisters at the Pike house.]}
- {kind: shop, who: Stacey (she), at: at the toy store, goods: {box of crayons|boxes of crayons: [1, 4], coloring book: [2, 5], puzzle: [5, 10]},
   open: [Stacey is shopping for the Baby-Sitters Club., "Stacey has collected the Baby-Sitters Club dues, and the Kid-Kits need refilling."]}
- {kind: shop, who: Mary Anne (she), at: at the Stoneybrook store, goods: {pen: [0.5, 2], club notebook: [2, 5], record book: [5, 10]},
   open: [Mary Anne needs supplies for the Baby-Sitters Club., The Baby-Sitters Club has had so many jobs that Mary Anne is out of pages.]}
- {kind: event, who: Kristy (she), doing: sitting for Karen and Andrew, then: coaching the Krushers, hours: [8, 19], minutes: [30, 180],
   open: [Kristy has a full day in Stoneybrook., "Kristy, the Baby-Sitters Club's president, plans every minute of her day."]}
- {kind: event, who: Jessi (she), doing: practicing ballet, then: sitting for the Braddocks, hours: [8, 19], minutes: [30, 170],
   open: [Jessi is the dancer of the Baby-Sitters Club., Jessi fits her Baby-Sitters Club jobs around ballet.]}
- {kind: flat, who: Mary Anne (she), thing: play area, unit: foot, length: [4, 10], width: [3, 8], edge: baby fencing, cover: foam matting, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
   open: [Mary Anne plans a play area for the Baby-Sitters Club., "Mary Anne wants a safe play area for the Baby-Sitters Club's youngest kids."]}
- {kind: flat, who: Claudia (she), thing: club sign, unit: foot, length: [3, 6], width: [3, 4], edge: ribbon, cover: glitter paper, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
   open: [Claudia paints a club sign for the Baby-Sitters Club., "Claudia designs a club sign, and Kristy checks her spelling."]}
- {kind: flat, who: Kristy (she), thing: practice field, unit: yard, length: [24, 60], width: [16, 40], edge: rope, cover: grass, edge_price: [1, 4], cover_price: [1, 4],
   open: [Kristy marks a practice field for the Krushers., Kristy needs a practice field for the little softball players of Stoneybrook.]}
- {kind: box, who: Stacey (she), thing: Kid-Kit, unit: inch, length: [12, 20], width: [8, 14], height: [5, 10],
   open: [Stacey decorates her Kid-Kit., Stacey takes her Kid-Kit to her Baby-Sitters Club jobs.]}
- {kind: pick, what: sitter, options: [Kristy, Claudia, Mary Anne, Stacey, Dawn], purpose: to send on the job, second: family, seconds: [the Pikes, the Newtons, the Barretts],
   open: ["{Who} writes a new story about the Baby-Sitters Club.", "The phone is ringing in Claudia's room in {who}'s story about the Baby-Sitters Club."]}
- {kind: pick, what: Kid-Kit toy, options: [puzzle, puppet, coloring book, yo-yo, card game], purpose: to pack, second: decoration, seconds: [glitter, ribbon, felt],
   open: ["{Who} makes a Kid-Kit like those in the Baby-Sitters Club.", "{Who} is copying Kristy's Kid-Kit idea from the Baby-Sitters Club."]}
- {kind: item, thing: Claudia-style earring, unit: inch, each: [2, 6],
   open: ["{Who} makes a Claudia-style earring after reading about the Baby-Sitters Club.", "{Who} is beading a Claudia-style earring to dress like the artist of the Baby-Sitters Club."]}
- {kind: item, thing: Kid-Kit, unit: pound, each: [2, 8],
   open: ["{Who} packs a Kid-Kit like those in the Baby-Sitters Club.", "{Who} has filled a Kid-Kit with toys, just like Kristy in the Baby-Sitters Club."]}
- {kind: item, thing: lemonade pitcher, unit: cup, each: [4, 8],
   open: ["{Who} fills a lemonade pitcher for {his} own Baby-Sitters Club meeting.", "{Who} brings a lemonade pitcher to a pretend Baby-Sitters Club meeting."]}
- {kind: outline, thing: Kid-Kit label,
   open: ["{Who} designs a Kid-Kit label for the box of toys that Kristy takes to Baby-Sitters Club jobs.", "{Who} is painting a Kid-Kit label that Claudia from the Baby-Sitters Club would love."]}
- {kind: solid, thing: candy holder,
   open: ["{Who} makes a candy holder to hide Claudia's snacks at Baby-Sitters Club meetings.", "{Who} is designing a candy holder for Claudia's room, where the Baby-Sitters Club meets."]}
- {kind: lines, thing: Stoneybrook streets,
   open: ["{Who} maps the Stoneybrook streets for the Baby-Sitters Club.", "{Who} is drawing the Stoneybrook streets where the members of the Baby-Sitters Club find jobs."]}
- {kind: tally, who: the publisher (it), do: print _, thing: Baby-Sitters Club books, per: in year, each: [100000, 20000000], count: [2, 6],
   open: ["A publisher makes the Baby-Sitters Club books.", "Fans cannot wait for Kristy's next great idea, so a publisher keeps its presses running."]}
