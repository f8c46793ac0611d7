label: online video
topic: name
members: [MrBeast, Dude Perfect, Mark Rober, "Ryan's World", Unspeakable, Aphmau, PrestonPlayz, DanTDM, LankyBox,
   SSundee, Ninja Kidz, Salish Matter, Moriah Elizabeth, FGTeeV, Rebecca Zamolo, Brave Wilderness, Art
     for Kids Hub, TikTok, Twitch, Markiplier, Stokes Twins, Ben Azelart, ItsFunneh, Kids Diana Show, Vlad
     and Niki, YouTube, YouTube Shorts, YouTube Kids, PewDiePie, Jacksepticeye, LazarBeam, Technoblade,
   Grian, Mumbo Jumbo, Stampy, LDShadowLady, Thinknoodles, KreekCraft, Jordan Matter, Zach King, Nas Daily,
   Kurzgesagt, Veritasium, SciShow Kids, Coyote Peterson, ZHC, Rosanna Pansino, Nick DiGiovanni, Ryan Trahan,
   Airrack, Collins Key, Spy Ninjas, Chad Wild Clay, Guava Juice, The Norris Nuts, The Royalty Family,
   Like Nastya, A for Adley, CookieSwirlC, EvanTubeHD, Blippi, Jaiden Animations, Haminations, BriannaPlayz,
   Typical Gamer, Caylus, Eystreem, Maizen, How Ridiculous, "That's Amazing", Jesser, Troom Troom, The
     Slow Mo Guys, Good Mythical Morning, Dhar Mann]
slots:
  video: {label: The kinds of video that they are known for, type: things, choices: [challenge videos, trick shot
         videos, science videos, gaming videos, Minecraft videos, Roblox videos, toy videos, unboxing videos,
       art videos, drawing videos, craft videos, slime videos, cooking videos, baking videos, dance videos,
       music videos, comedy videos, prank videos, magic videos, animal videos, sports videos, gymnastics
         videos, mystery videos, travel videos, family videos, story videos, cartoon videos, slow-motion
         videos, learning videos]}
  prop: {label: Small props that suit those videos, type: things, choices: [balloons, water balloons, dominoes,
       plastic cups, ping-pong balls, tennis balls, golf balls, flying discs, marbles, chocolate bars, gummy
         bears, marshmallows, cupcakes, eggs, toy blocks, toy cars, surprise eggs, squishy toys, plush toys,
       mini figures, markers, paint pens, drawings, rubber bands, magnets, paper airplanes, playing cards,
       clue cards, glow sticks, toy animals, sticky notes]}
examples:
  - {typed: mr beest, topic: MrBeast, video: [challenge videos], prop: [chocolate bars, balloons]}
  - {typed: watching dude perfect, topic: Dude Perfect, video: [trick shot videos], prop: [ping-pong balls, flying discs]}
  - {typed: tiktok, topic: TikTok, video: [dance videos, comedy videos], prop: [glow sticks]}
  - {typed: I like mark rober, topic: Mark Rober, video: [science videos], prop: [dominoes, magnets]}
---
- {kind: tally, do: film _, thing: "{video}", per: in month, each: [3, 12], count: [2, 12],
   open: ["{Who} learns from {topic} how to make {video}.", "{Who} has studied {topic} and is ready to star in {his} own {video}."]}
- {kind: tally, do: use _, thing: "{prop}", per: in video, each: [8, 90], count: [2, 14],
   open: ["{Who} loves {topic} and films {his} own {video}.", "Watching {topic} has given {who} an idea for {video} with lots of {prop}."]}
- {kind: tally, who: "the {video.one} (it)", do: get _, thing: views, per: on day, each: [20000, 480000], count: [2, 10],
   open: ["Fans of {topic} are sharing {video.a}.", "{Video.a} full of {prop} is going viral with fans of {topic}."]}
- {kind: tally, do: film for _, unit: hour, per: on day, each: [0.5, 4], count: [2, 10],
   open: ["{Who} is a fan of {topic} who makes {video} too.", "{Who} loves {topic} and is finding out how many retakes good {video} need."]}
- {kind: tally, do: record for _, unit: hour, per: in week, each: [0.5, 6], count: [2, 8],
   open: ["{Who} loves {topic} and records {his} own {video}.", "After watching {topic}, {who} is recording a whole series of {video}."]}
- {kind: stock, thing: "{prop}", get: get _, lose: give away _, each: [15, 200],
   open: ["{Who} loves {topic} and films a giveaway of {prop}.", "{Who} is a fan of {topic} and shares the {prop} from {his} own {video}."]}
- {kind: pack, put: save _, thing: "{video}", into: in playlist, each: [3, 12], count: [3, 28],
   open: ["{Who} sorts {his} favorite {video} from {topic}.", "{Who} wants to show {his} friends the very best {video} from {topic}."]}
- {kind: pack, put: put _, thing: "{prop}", into: in prop box, each: [12, 48], count: [3, 28], price: [2, 6],
   open: ["{Who} is a fan of {topic} who films {video}.", "{Who} got the idea for {his} {video.one} from {topic}, and now the props are everywhere."]}
- {kind: make, make: film _, product: "{video.one}", thing: "{prop}", each: [3, 9], count: [3, 28],
   open: ["{Who} tries out ideas from {topic}.", "{Who} has watched {topic} closely and is starting a series of {video}."]}
- {kind: make, make: edit _, product: "{video.one}", thing: clips, each: [6, 30], count: [3, 26],
   open: ["{Who} learns editing by watching {topic}.", "{Who} wants {his} {video} to move as fast as the ones from {topic}."]}
- {kind: shop, at: at the prop shop, goods: {"small pack of {prop}": [2, 5], roll of tape: [1, 3], "big box of {prop}": [8, 18]},
   open: ["{Who} is filming {video.a} like the ones from {topic}.", "{Who} has planned {video.a} that any fan of {topic} would love."]}
- {kind: event, doing: "setting up the {prop}", then: "filming the {video.one}", hours: [9, 19], minutes: [20, 150],
   open: ["{Who} tries a video idea from {topic}.", "{Who} is remaking {his} favorite {video.one} from {topic}."]}
- {kind: event, doing: "editing {his} {video.one}", then: making the thumbnail, hours: [9, 19], minutes: [15, 130],
   open: ["{Who} loves {topic} and has filmed {video.a}.", "{Who} wants {his} {video.one} to look as good as the ones from {topic}."]}
- {kind: flat, thing: video set, unit: foot, length: [5, 14], width: [3, 8], edge: light rope, edge_price: [1, 3], cover: foam padding, cover_price: [1, 3], any_shape: true,
   open: ["{Who} plans a video set for {video} like the ones from {topic}.", "{Who} loves {topic} and needs a video set with room for lots of {prop}."]}
- {kind: flat, thing: green screen, unit: foot, length: [5, 12], width: [3, 8], edge: tape, edge_price: [1, 2], cover: green cloth, cover_price: [1, 2],
   open: ["{Who} makes a green screen for {video} like the ones from {topic}.", "{Who} is a fan of {topic} and wants a green screen for {his} own {video}."]}
- {kind: tally, do: watch _, thing: videos, per: in week, each: [3, 14], count: [2, 12],
   open: ["{Who} is a big fan of {topic}.", "When {his} homework is done, {who} likes to catch up on {topic}."]}
- {kind: tally, do: film _, thing: clips, per: on day, each: [3, 12], count: [2, 14],
   open: ["{Who} loves {topic} and wants to make videos too.", "Watching {topic} has given {who} an idea for a video of {his} own."]}
- {kind: tally, do: write down _, thing: video ideas, per: in month, each: [10, 50], count: [2, 12],
   open: ["{Who} gets ideas from watching {topic}.", "{Who} keeps a notebook nearby while watching {topic}, in case an idea pops up."]}
- {kind: tally, do: use _, thing: sound effects, per: in video, each: [8, 45], count: [2, 15],
   open: ["{Who} learns to edit videos by watching {topic}.", "{Who} wants {his} videos to be as much fun to watch as {topic}."]}
- {kind: tally, who: the fan channel (it), do: get _, thing: comments, per: on day, each: [40, 900], count: [2, 14], last_resort: true,
   open: ["A fan channel is all about {topic}.", "People who love {topic} have a lot to say on a new fan channel."]}
- {kind: tally, who: the fan channel (it), do: gain _, thing: subscribers, per: in month, each: [1000, 25000], count: [2, 12], last_resort: true,
   open: ["A fan channel shares news about {topic}.", "A fan channel about {topic} is growing fast."]}
- {kind: tally, who: the video (it), do: get _, thing: views, per: on day, each: [20000, 450000], count: [2, 14],
   open: ["Fans of {topic} are sharing a new video.", "A new video has everyone who watches {topic} talking."]}
- {kind: tally, who: the video (it), do: get _, thing: likes, per: in hour, each: [1000, 9500], count: [2, 10],
   open: ["A funny video is a hit with fans of {topic}.", "Fans of {topic} keep tapping the like button on a funny new video."]}
- {kind: stock, thing: clips, get: film _, lose: delete _, each: [12, 120],
   open: ["{Who} makes a video for friends who love {topic}.", "After watching {topic}, {who} is trying to put together a video of {his} own."]}
- {kind: stock, thing: videos, get: download _, lose: delete _, each: [10, 90],
   open: ["{Who} saves videos to watch {topic} on trips.", "{Who} keeps videos on a tablet so that {he} can watch {topic} in the car."]}
- {kind: stock, thing: balloons, get: buy _, lose: pop _, each: [15, 150], last_resort: true,
   open: ["{Who} loves {topic} and is filming a challenge.", "Watching {topic} has made {who} want to film a balloon challenge."]}
- {kind: stock, who: the fan channel (it), thing: subscribers, get: gain _, lose: lose _, each: [1000, 30000], last_resort: true,
   open: ["A fan channel posts about {topic}.", "A fan channel about {topic} checks its subscriber count every month."]}
- {kind: pack, put: put _, thing: videos, into: in playlist, each: [4, 12], count: [3, 25],
   open: ["{Who} makes playlists for watching {topic}.", "{Who} has so many favorites from watching {topic} that {he} is sorting them."]}
- {kind: pack, put: sketch _, thing: video ideas, into: on page, each: [3, 9], count: [3, 30],
   open: ["{Who} is a fan of {topic} and plans {his} own show.", "{Who} dreams of being as well known as {topic} someday."]}
- {kind: pack, put: save _, thing: clips, into: on memory card, each: [15, 80], count: [2, 14], price: [6, 12],
   open: ["{Who} films {his} own videos after watching {topic}.", "{Who} got hooked on filming by watching {topic}, and now {his} camera is full."]}
- {kind: pack, put: put _, thing: water balloons, into: in bucket, each: [12, 40], count: [3, 25], price: [2, 5], last_resort: true,
   open: ["{Who} plans a challenge video for fans of {topic}.", "{Who} and {his} friends love {topic} and are filming a backyard challenge."]}
- {kind: make, make: make _, product: video, thing: clips, each: [3, 9], count: [2, 26],
   open: ["{Who} loves {topic} and edits {his} own videos.", "{Who} picked up some editing tricks by watching {topic}."]}
- {kind: make, make: build _, product: trick shot target, thing: plastic cups, each: [3, 10], count: [3, 28], last_resort: true,
   open: ["{Who} watches {topic}, then films trick shots.", "{Who} wants to film something that would amaze other fans of {topic}."]}
- {kind: make, make: build _, product: tower, thing: dominoes, each: [20, 90], count: [3, 25], last_resort: true,
   open: ["{Who} films a domino video for fans of {topic}.", "Watching {topic} gave {who} the urge to film something crashing down in slow motion."]}
- {kind: make, make: make _, product: phone stand, thing: craft sticks, each: [5, 16], count: [3, 36], price: [2, 5], last_resort: true,
   open: ["{Who} makes filming gear for fans of {topic}.", "{Who} sells homemade filming gear to friends who also love {topic}."]}
- {kind: tally, do: edit for _, unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
   open: ["{Who} is a fan of {topic} who makes videos too.", "{Who} loves {topic} and is finding out how much work a good video takes."]}
- {kind: tally, do: use _, thing: glue, unit: cup, per: for video, each: [0.5, 6], count: [2, 10], last_resort: true,
   open: ["{Who} loves {topic} and films slime videos.", "After watching {topic}, {who} has decided to film a set of slime videos."]}
- {kind: tally, do: use _, thing: paint, unit: pint, per: for video, each: [0.25, 3], count: [2, 10], last_resort: true,
   open: ["{Who} watches {topic} and films art videos.", "{Who} hopes that other fans of {topic} will like {his} messy art videos."]}
- {kind: stock, thing: green cloth, unit: yard, get: buy _, lose: use up _, each: [1, 9],
   open: ["{Who} is a fan of {topic} and makes green screens for friends.", "Watching {topic} has made {who} want to try special effects."]}
- {kind: stock, thing: flour, unit: pound, get: buy _, lose: use _, each: [0.5, 6], last_resort: true,
   open: ["{Who} loves {topic} and films a baking challenge.", "{Who} thinks that fans of {topic} would enjoy a giant pancake challenge."]}
- {kind: pack, put: put _, thing: colored water, unit: liter, into: in bottle, each: [0.5, 2], count: [2, 12], last_resort: true,
   open: ["{Who} films an experiment for fans of {topic}.", "Watching {topic} has inspired {who} to film a rainbow experiment."]}
- {kind: make, make: make _, product: backdrop, thing: paper, unit: yard, each: [1, 4], count: [2, 10], price: [3, 8], last_resort: true,
   open: ["{Who} makes video backdrops for fans of {topic}.", "{Who} and {his} friends love {topic}, and they all want backdrops for filming."]}
- {kind: shop, at: at the camera shop, goods: {lens cloth: [1, 3], phone clip: [2, 5], small tripod: [8, 16], ring light: [10, 22]},
   open: ["{Who} loves {topic} and wants to film videos.", "Watching {topic} has made {who} want to set up a little studio."]}
- {kind: shop, at: at the party store, goods: {bag of balloons: [1, 3.5], silly hat: [2, 5], wig: [5, 12]}, last_resort: true,
   open: ["{Who} needs props for a video about {topic}.", "{Who} is planning a funny video for other fans of {topic}."]}
- {kind: event, doing: watching videos, then: filming a video, hours: [9, 19], minutes: [10, 60],
   open: ["{Who} turns to {topic} for a video idea.", "{Who} gets {his} best ideas from watching {topic}."]}
- {kind: event, doing: filming a challenge, then: editing the video, hours: [9, 19], minutes: [30, 170],
   open: ["{Who} makes a video for fans of {topic}.", "{Who} loves {topic} and has set aside the day to make {his} own video."]}
- {kind: flat, thing: filming area, unit: foot, length: [5, 12], width: [3, 8], edge: light rope, edge_price: [1, 3], cover: foam padding, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is a fan of {topic} and plans a filming area.", "{Who} loves {topic} and is turning part of the garage into a filming area."]}
- {kind: flat, thing: backdrop, unit: foot, length: [5, 10], width: [4, 8], edge: light rope, edge_price: [1, 3], cover: green cloth, cover_price: [1, 2], any_shape: true, last_resort: true,
   open: ["{Who} loves {topic} and builds a video backdrop.", "After watching {topic}, {who} wants a backdrop for {his} own videos."]}
- {kind: flat, thing: channel sign, unit: inch, length: [18, 40], width: [12, 18], edge: light tape, cover: glitter paper,
   open: ["{Who} loves {topic} and makes {his} own channel sign.", "{Who} is a fan of {topic} and wants a channel sign to hang behind {him} in videos."]}
- {kind: box, thing: mystery box, unit: inch, length: [10, 24], width: [8, 16], height: [6, 16],
   open: ["{Who} films a mystery box video for fans of {topic}.", "{Who} loves {topic} and is filming friends as they guess what is in a mystery box."]}
- {kind: box, thing: cardboard fort, unit: foot, length: [5, 12], width: [3, 8], height: [3, 6], last_resort: true,
   open: ["{Who} watches {topic}, then builds a cardboard fort.", "{Who} is filming a cardboard fort challenge for friends who love {topic}."]}
- {kind: pick, what: kind of video, options: [challenge, review, how-to, unboxing, skit], purpose: to film, second: location, seconds: [kitchen, backyard, park],
   open: ["{Who} gets video ideas from {topic}.", "{Who} has been watching {topic} and wants to film something too."]}
- {kind: pick, what: effect, options: [slow motion, zoom, confetti, replay, time lapse], purpose: to add, second: sound, seconds: [drumroll, cheer, whoosh],
   open: ["{Who} edits a video for fans of {topic}.", "{Who} is trying out editing tricks learned from watching {topic}."]}
- {kind: pick, what: playlist, options: [funny videos, new videos, classic videos, short videos, top videos], purpose: to watch, second: screen, seconds: [tablet, laptop, TV],
   open: ["{Who} watches {topic} with friends.", "{Who} has sorted favorite videos from {topic} into playlists."]}
- {kind: item, thing: microphone, unit: inch, each: [2, 6],
   open: ["{Who} uses a tiny microphone to record a video about {topic}.", "{Who} clips on a tiny microphone to tell other fans about {topic}."]}
- {kind: item, thing: green screen, unit: foot, each: [6, 12],
   open: ["{Who} hangs a green screen after watching {topic}.", "{Who} is hanging a green screen to try a video trick seen while watching {topic}."]}
- {kind: item, thing: camera, unit: ounce, each: [4, 14],
   open: ["{Who} films a video about {topic} with a camera.", "{Who} borrows a camera to film an idea that came from watching {topic}."]}
- {kind: item, thing: filming kit, unit: pound, each: [4, 12],
   open: ["{Who} packs a filming kit after watching {topic}.", "{Who} is carrying a filming kit to the park to remake a video from {topic}."]}
- {kind: item, thing: slime tub, unit: cup, each: [4, 8],
   open: ["{Who} fills a slime tub for a video inspired by {topic}.", "{Who} is filling a slime tub for a messy video inspired by {topic}."]}
- {kind: item, thing: splash bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a splash bucket for a video inspired by {topic}.", "{Who} is filling a splash bucket for a water challenge inspired by {topic}."]}
- {kind: outline, thing: channel logo,
   open: ["{Who} draws a channel logo after watching {topic}.", "{Who} dreams of making videos for fans of {topic} and is designing a channel logo."]}
- {kind: outline, thing: thumbnail sticker,
   open: ["{Who} designs a thumbnail sticker for a video about {topic}.", "{Who} is coloring a thumbnail sticker that will make fans of {topic} want to click."]}
- {kind: solid, thing: mystery prize,
   open: ["{Who} makes a mystery prize for a video about {topic}.", "{Who} is making a mystery prize to reveal in a video inspired by {topic}."]}
- {kind: solid, thing: creator award,
   open: ["{Who} makes a creator award for the best video from {topic}.", "{Who} is making a shiny creator award to celebrate the best video from {topic}."]}
- {kind: lines, thing: camera tracks,
   open: ["{Who} plans camera tracks after watching {topic}.", "{Who} is drawing the camera tracks for a moving shot inspired by {topic}."]}
- {kind: lines, thing: ramps,
   open: ["{Who} draws ramps for a video inspired by {topic}.", "{Who} is planning the ramps for a trick shot video inspired by {topic}."]}
- {kind: tally, who: "the stats site (it)", do: count _, thing: views, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A stats site tracks videos from {topic}.", "A stats site shows how often people watch videos from {topic}."]}
- {kind: tally, who: "the fan site (it)", do: count _, thing: likes, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A fan site tracks likes on videos from {topic}.", "A fan site adds up every like that viewers give to videos from {topic}."]}
