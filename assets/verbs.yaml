# Past tenses that the spelling rules in worksheets/stories/grammar.py do not give.
{babysit: babysat, beat: beat, become: became, bend: bent, blow: blew, break: broke, bring: brought, build: built, buy: bought,
 cast: cast, catch: caught, choose: chose, cut: cut, deal: dealt, dig: dug, do: did, draw: drew, drink: drank,
 drive: drove, eat: ate, equip: equipped, fall: fell, feed: fed, find: found, fit: fit, fling: flung, fly: flew, freeze: froze,
 get: got, give: gave, go: went, grind: ground, grow: grew, hang: hung, have: had, hear: heard, hide: hid, hit: hit,
 hold: held, keep: kept, knit: knit, lay: laid, lead: led, leave: left, lend: lent, let: let, light: lit, lose: lost,
 make: made, meet: met, pay: paid, put: put, read: read, rebuild: rebuilt, ride: rode, reset: reset, ring: rang, rise: rose,
 run: ran, say: said, see: saw, sell: sold, send: sent, set: set, shake: shook, shed: shed, shoot: shot, shut: shut, sing: sang,
 sink: sank, sleep: slept, slide: slid, speak: spoke, spend: spent, spin: spun, split: split, spread: spread, stand: stood,
 steal: stole, stick: stuck, string: strung, sweep: swept, swim: swam, swing: swung, take: took, teach: taught,
 tear: tore, tell: told, think: thought, throw: threw, unwrap: unwrapped, wear: wore, weave: wove, win: won, wind: wound,
 write: wrote, program: programmed, patrol: patrolled}
