# Nouns that keep their meaning without the words before them: "friendship bracelets" may be "bracelets" the
# second time. "Hot dogs" and "gummy bears" show why this cannot be a rule.
stand_alone: [apples, awards, badges, bags, bales, balloons, banners, baskets, batteries, beads, beams,
  berries, bins, blocks, boards, bolts, bones, books, bottles, bowls, boxes, bracelets, bricks, brushes,
  buckets, candles, cans, cards, cars, carts, cases, charms, clips, coins, cones, cookies, coolers, crates,
  crests, crystals, cubes, decals, dolls, drawings, drills, eggs, emblems, feathers, feeders, figures, flags,
  flasks, flowers, fossils, gems, helmets, hoses, ingots, jars, jerseys, jugs, kits, lamps, lanterns, laps,
  leaves, letters, logos, logs, maps, masks, mats, medals, models, mugs, nets, ornaments, pages, pails,
  paintings, panels, patches, paths, pellets, photos, pieces, pins, pitchers, planks, plants, plates, points,
  postcards, posters, pouches, puzzles, racks, ribbons, roads, rocks, ropes, routes, samples, scarves,
  sculptures, seeds, sheets, shells, shelves, shirts, signs, slices, squares, stickers, stones, stripes,
  strips, tags, tanks, targets, teapots, tickets, tiles, tires, towels, toys, tracks, trails, trays, treats,
  trophies, troughs, tubes, tubs, tumblers, tunnels, umbrellas, videos, whistles]
# People are never "left over".
people: [actors, athletes, builders, campers, cheerleaders, children, climbers, dancers, divers, drivers, fans, friends,
  guests, gymnasts, hikers, kids, members, musicians, ninjas, passengers, people, performers, players, racers, readers,
  relatives, riders, runners, singers, skaters, students, swimmers, teammates, tourists, travelers, visitors, volunteers,
  watchers, workers, wrestlers]
