name: cheerleading
family: tumbling
also: [cheer, cheering, cheerleader, cheer team, being a cheerleader]
slots:
  move: [toe touches, cartwheels, high kicks, herkies, round-offs]
without: [foam pit, chalk, foam block]
---
- {kind: tally, do: learn _, thing: cheers, per: in week, each: [2, 8], count: [2, 10],
   open: ["{Who} just joined the cheerleading squad.", "{Who} is learning all the words and motions for {his} cheerleading squad."]}
- {kind: tally, who: the squad (it), do: lead _, thing: chants, per: at game, each: [12, 40], count: [2, 14],
   open: [The cheerleading squad goes to every game., "At every game, the cheerleading squad gets the whole crowd on its feet."]}
- {kind: tally, do: do _, thing: toe touches, per: at practice, each: [6, 30], count: [2, 24],
   open: ["{Who} works on jumps at cheer practice.", "At every cheer practice, {who} tries to jump higher and smile bigger."]}
- {kind: tally, who: the squad (it), do: do _, thing: toe touches, per: in season, each: [1000, 6000], count: [2, 8],
   open: [A cheer squad practices jumps all season., "Season after season, a cheer squad works on jumping at the same moment."]}
- {kind: tally, do: do _, thing: high kicks, per: in week, each: [100, 300], count: [2, 10],
   open: ["{Who} is getting ready for cheer tryouts.", "{Who} wants {his} kicks to be high and sharp for cheer tryouts."]}
- {kind: tally, who: the squad (it), do: throw _, thing: mini pom-poms, per: in season, each: [1000, 3000], count: [2, 6],
   open: ["Every season, a cheer squad tosses prizes to the fans.", "Season after season, a college cheer squad gets the fans shaking pom-poms."]}
- {kind: stock, who: the coach (she), thing: hair bows, get: receive _, lose: give _ to cheerleaders, each: [12, 80],
   open: [The coach is getting ready for a cheer contest., The coach wants all her cheerleaders to match when they take the mat.]}
- {kind: stock, who: the coach (he), thing: pom-poms, get: receive _, lose: hand out _, each: [20, 120],
   open: [A coach is opening cheer camp., A coach wants everyone at cheer camp ready for the sideline dance.]}
- {kind: pack, put: put _, thing: pom-poms, into: in bag, each: [4, 12], count: [2, 25], price: [3, 8],
   open: ["{Who} helps pack up after cheer camp.", "When the last chant ends at cheer camp, {who} helps gather the gear."]}
- {kind: pack, who: the coach (he), put: put _, thing: cheerleaders, into: in row, each: [4, 9], count: [2, 20],
   open: [The coach is teaching a dance at cheer camp., The coach wants everyone at cheer camp to see the new motions.]}
- {kind: pack, who: the coach (she), put: put _, thing: cheerleaders, into: in stunt group, each: [4, 5], count: [2, 24],
   open: [The coach is teaching stunts at cheer camp., The coach at cheer camp is matching flyers with bases and spotters.]}
- {kind: pack, who: the coach (she), put: pack _, thing: cheer bows, into: in box, each: [14, 40], count: [2, 22], price: [1, 3],
   open: [A coach is packing for a big cheer contest., A coach has a sparkly bow for every cheerleader at the state contest.]}
- {kind: make, make: make _, product: pom-pom, thing: streamers, each: [30, 120], count: [2, 24], price: [2, 5],
   open: ["{Who} makes pom-poms for the cheer squad's fans.", "{Who} wants the whole crowd to shake pom-poms along with {his} cheer squad."]}
- {kind: make, make: decorate _, product: megaphone, thing: stars, each: [3, 9], count: [2, 25], price: [4, 9],
   open: ["{Who} decorates megaphones for the cheer squads.", "{Who} wants the cheerleaders' megaphones to shine when they lead a chant."]}
- {kind: tally, do: spend _ practicing stunts, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} is a flyer on the cheer squad.", "{Who} trusts {his} bases to lift {him} high at cheer practice."]}
- {kind: tally, do: hold a heel stretch for _, unit: second, per: on try, each: [3, 12], count: [2, 6],
   open: ["{Who} practices a heel stretch for cheerleading.", "At cheer practice, {who} balances like a flyer while {his} coach times each try."]}
- {kind: stock, who: the coach (she), thing: ribbon, unit: yard, get: buy _, lose: use _ for cheer bows, each: [1, 10],
   open: [The cheer coach is making bows., "The cheer coach wants her squad's ponytails to match on game day."]}
- {kind: make, make: make _, product: cheer bow, thing: ribbon, unit: yard, each: [0.5, 1.5], count: [2, 12], price: [3, 8],
   open: ["{Who} makes bows for the cheer squad.", "{Who} is making big, bright bows in {his} cheer squad's colors."]}
- {kind: shop, at: at the cheer shop, goods: {pair of cheer socks: [2.5, 5], cheer bow: [3, 8], pom-pom: [5, 10], megaphone: [8, 16]},
   open: ["{Who} just made the cheer squad and needs gear.", "{Who} needs gear to cheer at the opening game."]}
- {kind: shop, at: at the cheer contest, goods: {mini cheer bow: [2, 4], mini pom-pom: [1.5, 3.5], spirit stick: [4, 9], glitter bow: [7, 14]},
   open: ["{Who} goes shopping after {his} cheer routine.", "{Who} and {his} cheer squad hit every stunt, and now there is time to shop."]}
- {kind: event, doing: practicing stunts, then: cheering at the game, hours: [12, 20], minutes: [30, 120],
   open: ["It is game day for {who} and the cheer squad.", "{Who} has {his} pom-poms ready for a big day with the cheer squad."]}
- {kind: event, doing: learning a new cheer, then: practicing the pyramid, hours: [9, 17], minutes: [20, 75],
   open: ["{Who} is at cheer camp.", "{Who} hopes that {his} squad will win the spirit stick at cheer camp."]}
- {kind: flat, thing: banner, unit: foot, edge: fringe, cover: glitter paper, length: [8, 16], width: [4, 7],
   open: ["{Who} is making a banner with the cheer squad.", "{Who} and the cheer squad are making a banner for the team to run through."]}
- {kind: flat, who: the coach (she), thing: stunt mat, unit: foot, edge: tape, cover: foam, length: [8, 16], width: [4, 10], cover_price: [2, 6], any_shape: true,
   open: [The cheer coach is making a stunt mat., The cheer coach wants a thick stunt mat under her flyers and bases.]}
- {kind: flat, thing: spirit sign, unit: foot, edge: fringe, cover: glitter paper, length: [4, 7], width: [3, 4], cover_price: [1, 2], any_shape: true,
   open: ["{Who} is making a spirit sign for the cheer squad.", "The cheer squad will lift {who}'s spirit sign to get the crowd yelling."]}
- {kind: box, thing: cheer box, unit: inch, length: [20, 30], width: [18, 24], height: [12, 20],
   open: ["{Who} stands on a cheer box at games.", "{Who} leads chants from a cheer box so that the whole crowd can see {him}."]}
- {kind: pick, what: cheer jump, options: [toe touch, star jump, pike jump, tuck jump, split jump], purpose: to practice, second: arm motion, seconds: [high V, low V, touchdown],
   open: ["{Who} works on cheerleading jumps.", "{Who} is planning the big finish of a cheerleading routine."]}
- {kind: pick, what: pom-pom color, options: [gold, silver, blue, red, white], purpose: to shake at the game, second: bow style, seconds: [glitter, striped, plain],
   open: ["{Who} gets ready to cheer at a game.", "{Who} is sorting the cheerleading squad's gear for the pep rally."]}
- {kind: item, thing: cheer bow, unit: inch, each: [4, 7],
   open: ["{Who} wears a sparkly cheer bow.", "{Who} is fluffing a cheer bow before the cheerleading contest."]}
- {kind: item, thing: pom-pom, unit: ounce, each: [3, 7],
   open: ["{Who} shakes a pom-pom at cheerleading.", "{Who} is fluffing up a shiny pom-pom for the cheerleading squad."]}
- {kind: item, thing: squad bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a squad bottle for cheerleading.", "{Who} sips from {his} squad bottle after shouting cheers all game."]}
- {kind: outline, thing: spirit sign,
   open: ["{Who} paints \"Go, Team!\" on a spirit sign to lift during a cheer.", "{Who} is designing a spirit sign to lift during the crowd cheer."]}
- {kind: solid, thing: spirit stick top,
   open: ["{Who} makes a spirit stick top for cheer camp.", "{Who} is making a glittery spirit stick top for the loudest cheerleading squad."]}
- {kind: lines, thing: tumbling paths,
   open: ["{Who} maps the tumbling paths in a cheer routine.", "{Who} is drawing the tumbling paths so that the cheerleaders will not bump."]}
- {kind: tally, who: the cheer company (it), do: use _, thing: rhinestones, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A cheer company makes sparkly bows.", "Cheerleading squads everywhere wear glittering bows from a cheer company."]}
