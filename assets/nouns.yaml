# Nouns that keep their meaning without the words before them: "friendship bracelets" may be "bracelets" the
# second time. "Hot dogs" and "gummy bears" show why this cannot be a rule.
stand_alone: [apples, badges, bags, bales, balloons, banners, batteries, beads, berries, blocks, boards, bolts,
  bones, books, bottles, boxes, bracelets, bricks, brushes, candles, cans, cards, cars, charms, clips, coins, cones,
  cookies, crates, crystals, cubes, drawings, drills, eggs, feathers, figures, flags, flowers, fossils, gems, helmets,
  ingots, jerseys, kits, laps, leaves, letters, logs, maps, medals, pages, paintings, panels, pellets, photos, pieces,
  pins, planks, plants, points, postcards, posters, puzzles, ribbons, rocks, samples, seeds, sheets, shells, shirts,
  slices, squares, stickers, stones, strips, tickets, tiles, tires, towels, toys, treats, tubes, umbrellas, videos,
  baskets, bins, bowls, buckets, carts, cases, jars, nets, racks, shelves, tanks, trays, tubs]
# People are never "left over".
people: [actors, athletes, builders, campers, cheerleaders, children, climbers, dancers, divers, drivers, fans, friends,
  guests, gymnasts, hikers, kids, members, musicians, ninjas, passengers, people, performers, players, racers, readers,
  relatives, riders, runners, singers, skaters, students, swimmers, teammates, tourists, travelers, visitors, volunteers,
  watchers, workers, wrestlers]
