name: YouTube
family: online-video
also: [You Tube, watching YouTube, YouTubers, being a YouTuber, making YouTube videos, YouTube videos, YouTube
     Shorts]
without: [fan channel, as well known as, as much fun to watch as, "video about {topic}", "from {topic}", "studied\
     \ {topic}"]
slots:
  video: [challenge videos, gaming videos, unboxing videos]
  prop: [dominoes, balloons, plastic cups]
---
- {kind: tally, who: the YouTuber (she), do: upload _, thing: videos, per: in month, each: [3, 14], count: [2, 12],
   open: [A YouTuber has a science channel., A YouTuber films fizzy experiments in her garage.]}
- {kind: tally, who: the YouTuber (he), do: answer _, thing: comments, per: on day, each: [20, 250], count: [2, 14],
   open: [A YouTuber likes to chat with his fans., A YouTuber reads the comments under each of his trick shot videos.]}
- {kind: tally, who: the YouTube channel (it), do: gain _, thing: subscribers, per: in month, each: [1000, 45000], count: [2, 12],
   open: [A YouTube channel shows funny pets., A YouTube channel about a skateboarding dog is taking off.]}
- {kind: tally, who: the YouTube video (it), do: get _, thing: views, per: on day, each: [10000, 450000], count: [2, 10],
   open: [A YouTube video is going viral., Everyone is sharing a YouTube video of a giant marble run.]}
- {kind: stock, who: the YouTuber (she), thing: subscribers, get: gain _, lose: lose _, each: [1000, 30000],
   open: [A YouTuber hopes to earn a Silver Play Button., A YouTuber is watching her subscriber count after posting a new video.]}
- {kind: pack, put: save _, thing: videos, into: in playlist, each: [4, 20], count: [3, 20],
   open: ["{Who} sorts {his} YouTube favorites.", "{Who} keeps losing track of the best drawing lessons on YouTube."]}
- {kind: pack, who: the YouTuber (he), put: pack _, thing: prizes, into: in mystery box, each: [3, 9], count: [3, 36],
   open: [A YouTuber plans a giveaway., A YouTuber is thanking his subscribers with a big surprise.]}
- {kind: make, who: the YouTuber (she), make: make _, product: YouTube Short, thing: clips, each: [3, 9], count: [3, 30],
   open: [A YouTuber is editing., A YouTuber has filmed lots of bloopers and wants to share them.]}
- {kind: make, who: the YouTuber (he), make: build _, product: tower, thing: cups, each: [15, 120], count: [2, 20], last_resort: true,
   open: [A YouTuber films a stacking challenge., A YouTuber is setting up a giant slow-motion crash for his channel.]}
- {kind: tally, who: the YouTuber (she), do: make _, thing: slime, unit: gallon, per: for video, each: [0.5, 9], count: [2, 10],
   open: [A YouTuber films slime videos., A YouTuber is known for videos with giant tubs of slime.]}
- {kind: event, who: the YouTuber (he), doing: filming a challenge, then: editing the video, hours: [8, 19], minutes: [35, 220],
   open: [A YouTuber has a new video to make., A YouTuber has promised his subscribers a new video by tonight.]}
- {kind: flat, who: the YouTuber (she), thing: studio, unit: foot, length: [8, 18], width: [6, 12], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true,
   open: [A YouTuber plans a new studio., A YouTuber is turning her spare room into a studio.]}
- {kind: shop, who: the YouTuber (he), at: at the party store, goods: {bag of balloons: [1, 3], stack of cups: [1, 3.5], silly wig: [5, 12]},
   open: [A YouTuber needs props., A YouTuber is shopping for his next challenge video.]}
- {kind: stock, who: the YouTuber (he), thing: video clips, get: film _, lose: delete _, each: [15, 200],
   open: [A YouTuber is editing a vlog., A YouTuber is keeping only the best moments for his next upload.]}
- {kind: pack, who: the YouTuber (she), put: save _, thing: vlogs, into: on memory card, each: [13, 40], count: [3, 24], price: [6, 14],
   open: [A YouTuber backs up her channel., A YouTuber never wants to lose a vlog that she has uploaded.]}
- {kind: make, who: the YouTuber (he), make: design _, product: thumbnail, thing: emojis, each: [3, 8], count: [3, 30], price: [3, 9],
   open: [A YouTuber sells thumbnails to other channels., A YouTuber is so good at thumbnails that other channels pay him to make theirs.]}
- {kind: make, who: the YouTuber (she), make: edit _, product: highlight video, thing: gaming clips, each: [13, 40], count: [3, 24], price: [10, 25],
   open: [A YouTuber edits videos for other gamers., "A YouTuber earns money by turning other people's live streams into highlight videos."]}
- {kind: tally, who: the YouTuber (he), do: stream for _, unit: hour, per: on day, each: [0.5, 5], count: [2, 10],
   open: [A YouTuber goes live for his subscribers., A YouTuber is playing games live while his fans fill the chat.]}
- {kind: stock, who: the YouTuber (he), thing: green screen cloth, unit: yard, get: buy _, lose: give _ to a friend, each: [0.5, 9],
   open: [A YouTuber wants special effects in his videos., A YouTuber and his friend want green screens so that they can seem to vlog from the moon.]}
- {kind: pack, who: the YouTuber (she), put: put _, thing: slime, unit: cup, into: in giveaway jar, each: [0.5, 3], count: [2, 12],
   open: [A YouTuber has reached her subscriber goal., A YouTuber is giving the slime from her most-watched video to her subscribers.]}
- {kind: make, who: the YouTuber (he), make: make _, product: channel hoodie, thing: fleece, unit: yard, each: [1, 3], count: [2, 12], price: [15, 25],
   open: [A YouTuber is starting a line of merch., "Subscribers keep asking a YouTuber for hoodies with his channel's logo."]}
- {kind: shop, at: at the camera shop, goods: {phone clip: [2, 5], microphone cover: [1, 3.5], ring light: [10, 22]},
   open: ["{Who} is starting a YouTube channel with {his} mom.", "{Who} wants {his} YouTube videos to look and sound great."]}
- {kind: event, who: the YouTuber (she), doing: streaming live, then: answering comments, hours: [9, 20], minutes: [20, 160],
   open: [A YouTuber spends the day with her subscribers., A YouTuber is celebrating her new Silver Play Button.]}
- {kind: flat, who: the YouTuber (he), thing: green screen, unit: foot, length: [5, 12], width: [3, 8], edge: tape, edge_price: [1, 2], cover: green cloth, cover_price: [1, 2],
   open: [A YouTuber builds a green screen., A YouTuber needs a green screen for the special effects in his next video.]}
- {kind: flat, who: the YouTuber (she), thing: Play Button plaque, unit: centimeter, length: [28, 50], width: [21, 36], edge: silver trim,
   open: [A YouTuber hangs up her Play Button plaque., A YouTuber has earned a Play Button plaque and wants it in the background of every video.]}
- {kind: box, who: the YouTuber (he), thing: mystery box, unit: inch, length: [10, 30], width: [8, 18], height: [6, 16],
   open: [A YouTuber films the unboxing of a mystery box., A YouTuber has the camera rolling and is about to open a mystery box.]}
- {kind: pick, what: kind of video, options: [gaming, unboxing, cooking, drawing, science], purpose: to make, second: format, seconds: [Short, full video, live stream],
   open: ["{Who} plans a family YouTube channel.", "{Who} is listing ideas for the family's YouTube channel."]}
- {kind: pick, what: channel, options: [MrBeast, Mark Rober, Dude Perfect, Aphmau, Art for Kids Hub], purpose: to watch, second: screen, seconds: [tablet, laptop, TV],
   open: ["{Who} opens YouTube with a friend.", "{Who} has time for a YouTube video after homework."]}
- {kind: item, thing: clip-on microphone, unit: inch, each: [2, 6],
   open: ["{Who} records a YouTube video with a clip-on microphone.", "{Who} tests a clip-on microphone before filming for the family's YouTube channel."]}
- {kind: item, thing: model Play Button, unit: pound, each: [2, 5],
   open: ["{Who} makes a model Play Button like YouTube's award.", "{Who} is painting a model Play Button silver, like the award that YouTube sends to creators."]}
- {kind: item, thing: slime tub, unit: cup, each: [4, 8],
   open: ["{Who} needs a slime tub for a YouTube video.", "{Who} is filling a slime tub for a slime lesson on YouTube."]}
- {kind: outline, thing: channel logo,
   open: ["{Who} draws a channel logo to show at the start of {his} YouTube videos.", "{Who} is designing a channel logo that {his} YouTube subscribers will know at a glance."]}
- {kind: solid, thing: creator award,
   open: ["{Who} designs a creator award for a YouTube channel with lots of new subscribers.", "{Who} is making a creator award for a favorite YouTube star."]}
- {kind: lines, thing: domino lines,
   open: ["{Who} plans domino lines for a YouTube video.", "{Who} is drawing the domino lines for a chain reaction to film for YouTube."]}
- {kind: tally, who: "the YouTube channel (it)", do: get _, thing: views, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A famous YouTube channel posts new videos.", "Subscribers all over the world watch a famous YouTube channel."]}
