# Names for well-known shows, movies, books, heroes and channels. Their stories come from the family.
- name: Peppa Pig
  family: cartoon
  also: [Peppa]
  slots:
    hero: [Peppa (she), George (he), Suzy Sheep (she)]
    place: [the neighborhood]
    cast: [pigs]
    thing: [cookies, toy dinosaurs]
- name: Gravity Falls
  family: cartoon
  slots:
    hero: [Dipper (he), Mabel (she), Soos (he), Grunkle Stan (he)]
    place: [Gravity Falls]
    cast: [kids, gnomes]
    thing: [secret notes, crystals]
- name: The Loud House
  family: cartoon
  slots:
    hero: [Lincoln (he), Clyde (he), Luna (she), Lynn (she)]
    place: [Royal Woods]
    cast: [kids]
    thing: [comics]
- name: Teen Titans Go
  family: cartoon
  also: [Teen Titans]
  slots:
    hero: [Robin (he), Starfire (she), Raven (she), Beast Boy (he), Cyborg (he)]
    place: [Jump City]
    cast: [superheroes]
    thing: [waffles, gadgets]
- name: My Hero Academia
  family: cartoon
  also: [MHA, Deku]
  slots:
    hero: [Deku (he), Bakugo (he), Uraraka (she), Todoroki (he)]
    place: [the hero academy]
    cast: [superheroes]
    thing: [gadgets, hero notebooks]
- name: "Avatar: The Last Airbender"
  family: cartoon
  also: [The Last Airbender, ATLA, Aang]
  slots:
    hero: [Aang (he), Katara (she), Sokka (he), Toph (she), Zuko (he)]
    place: [the Earth Kingdom, Ba Sing Se]
    cast: [earthbenders, waterbenders]
    thing: [scrolls, cabbages]
- name: Miraculous Ladybug
  family: cartoon
  also: [Miraculous, Ladybug and Cat Noir]
  slots:
    hero: [Marinette (she), Adrien (he), Alya (she)]
    place: [Paris]
    cast: [superheroes]
    thing: [macarons, lucky charms]
- name: My Little Pony
  family: cartoon
  also: [MLP]
  slots:
    hero: [Twilight Sparkle (she), Rainbow Dash (she), Pinkie Pie (she), Applejack (she)]
    place: [Ponyville, Equestria]
    cast: [ponies]
    thing: [apples, gems, cupcakes]
- name: Phineas and Ferb
  family: cartoon
  slots:
    hero: [Phineas (he), Ferb (he), Candace (she), Isabella (she)]
    place: [Danville]
    cast: [kids, inventors]
    thing: [gears, blueprints]
- name: Scooby-Doo
  family: cartoon
  also: [Scooby]
  slots:
    hero: [Scooby (he), Shaggy (he), Velma (she), Daphne (she)]
    place: [Coolsville]
    cast: [detectives]
    thing: [Scooby Snacks, sandwiches]
- name: Tom and Jerry
  family: cartoon
  slots:
    hero: [Jerry (he), Tom (he), Spike (he)]
    place: [the neighborhood]
    thing: [cheese cubes]
- name: Wild Kratts
  family: cartoon
  slots:
    hero: [Chris (he), Martin (he), Aviva (she)]
    place: [the rainforest, the savanna]
    cast: [animals]
    thing: [Creature Power Discs]
- name: The Owl House
  family: cartoon
  slots:
    hero: [Luz (she), Eda (she), King (he), Amity (she)]
    place: [Bonesborough]
    cast: [witches]
    thing: [potions, spell books]
- name: Amphibia
  family: cartoon
  slots:
    hero: [Anne (she), Sprig (he), Polly (she), Hop Pop (he)]
    place: [Wartwood]
    cast: [frogs]
    thing: [mushrooms, turnips]
- name: Adventure Time
  family: cartoon
  slots:
    hero: [Finn (he), Jake (he), Princess Bubblegum (she), Marceline (she)]
    place: [the Candy Kingdom, the Land of Ooo]
    cast: [adventurers]
    thing: [gold coins, gems]
- name: Steven Universe
  family: cartoon
  slots:
    hero: [Steven (he), Garnet (she), Amethyst (she), Pearl (she)]
    place: [Beach City]
    thing: [Cookie Cats, doughnuts]
- name: Big City Greens
  family: cartoon
  slots:
    hero: [Cricket (he), Tilly (she), Remy (he)]
    place: [Big City]
    cast: [kids]
    thing: [tomatoes, carrots]
- name: Gabby's Dollhouse
  family: cartoon
  slots:
    hero: [Gabby (she), Pandy (he), MerCat (she)]
    place: [the dollhouse]
    cast: [cats]
    thing: [cupcakes, beads]
- name: Sailor Moon
  family: cartoon
  slots:
    hero: [Usagi (she), Ami (she), Rei (she)]
    place: [Tokyo]
    cast: [Sailor Guardians]
    thing: [crystals, roses]
- name: Henry Danger
  family: cartoon
  slots:
    hero: [Henry (he), Captain Man (he), Charlotte (she), Jasper (he)]
    place: [Swellview]
    cast: [superheroes]
    thing: [gumballs, gadgets]
- name: The Thundermans
  family: cartoon
  slots:
    hero: [Phoebe (she), Max (he), Nora (she), Billy (he)]
    place: [Hiddenville]
    cast: [superheroes]
    thing: [gadgets]
- name: Stranger Things
  family: cartoon
  slots:
    hero: [Mike (he), Dustin (he), Lucas (he), Max (she)]
    place: [Hawkins]
    cast: [kids]
    thing: [waffles, batteries]
- name: The Simpsons
  family: cartoon
  also: [Bart Simpson]
  slots:
    hero: [Bart (he), Lisa (she), Homer (he), Marge (she)]
    place: [Springfield]
    cast: [kids]
    thing: [doughnuts, comics]
- name: Looney Tunes
  family: cartoon
  also: [Bugs Bunny]
  slots:
    hero: [Bugs Bunny (he), Daffy Duck (he), Porky Pig (he)]
    place: [Acme Acres]
    thing: [carrots, Acme gadgets]
- name: Demon Slayer
  family: cartoon
  slots:
    hero: [Tanjiro (he), Nezuko (she), Zenitsu (he), Inosuke (he)]
    place: [the Butterfly Mansion]
    thing: [wisteria flowers, acorns]
- name: Spy x Family
  family: cartoon
  slots:
    hero: [Anya (she), Loid (he), Yor (she)]
    place: [Berlint]
    cast: [spies]
    thing: [peanuts, secret notes]
- name: The Amazing World of Gumball
  family: cartoon
  slots:
    hero: [Gumball (he), Darwin (he), Anais (she)]
    place: [Elmore]
    cast: [kids]
    thing: [video games]
- name: We Bare Bears
  family: cartoon
  slots:
    hero: [Grizzly (he), Panda (he), Ice Bear (he)]
    place: [San Francisco]
    cast: [bears]
    thing: [cupcakes, berries]
- name: DuckTales
  family: cartoon
  slots:
    hero: [Scrooge McDuck (he), Huey (he), Dewey (he), Louie (he), Webby (she)]
    place: [Duckburg]
    cast: [ducks]
    thing: [gold coins, gems]
- name: The Powerpuff Girls
  family: cartoon
  slots:
    hero: [Blossom (she), Bubbles (she), Buttercup (she)]
    place: [Townsville]
    cast: [superheroes]
    thing: [stolen jewels]
- name: Mickey Mouse
  family: cartoon
  also: [Minnie Mouse, Mickey and Minnie]
  slots:
    hero: [Mickey (he), Minnie (she), Donald (he), Goofy (he)]
    place: [Toontown]
    thing: [bows, hot dogs]
- name: The Smurfs
  family: cartoon
  slots:
    hero: [Papa Smurf (he), Smurfette (she), Brainy (he)]
    place: [Smurf Village]
    cast: [Smurfs]
    thing: [smurfberries, mushrooms]
- name: The Lion King
  family: movie
  also: [Simba]
  slots:
    hero: [Simba (he), Nala (she), Timon (he), Pumbaa (he)]
    place: [the Pride Lands]
    cast: [lions]
    thing: [grubs, berries]
- name: Shrek
  family: movie
  slots:
    hero: [Shrek (he), Donkey (he), Fiona (she)]
    place: [Far Far Away, the swamp]
    cast: [ogres]
    thing: [onions, waffles]
- name: Finding Nemo
  family: movie
  also: [Nemo]
  slots:
    hero: [Nemo (he), Dory (she), Marlin (he)]
    place: [the Great Barrier Reef]
    cast: [sea creatures]
    thing: [seashells, pebbles]
- name: Zootopia
  family: movie
  slots:
    hero: [Judy Hopps (she), Nick Wilde (he)]
    place: [Zootopia]
    cast: [animals]
    thing: [carrots, blueberries]
- name: Coco
  family: movie
  slots:
    hero: [Miguel (he), Hector (he)]
    place: [Santa Cecilia]
    cast: [musicians]
    thing: [marigolds, candles]
- name: Tangled
  family: movie
  also: [Rapunzel]
  slots:
    hero: [Rapunzel (she), Flynn Rider (he)]
    place: [the kingdom of Corona]
    thing: [lanterns, paintbrushes]
- name: Kung Fu Panda
  family: movie
  slots:
    hero: [Po (he), Tigress (she), Master Shifu (he)]
    place: [the Valley of Peace]
    cast: [kung fu masters]
    thing: [dumplings, scrolls]
- name: Wicked
  family: movie
  slots:
    hero: [Elphaba (she), Glinda (she), Fiyero (he)]
    place: [the Emerald City, Oz]
    cast: [witches]
    thing: [spell books, emeralds, poppies]
- name: Descendants
  family: movie
  slots:
    hero: [Mal (she), Evie (she), Jay (he), Carlos (he)]
    place: [Auradon]
    cast: [villain kids]
    thing: [spell books, apples]
- name: Trolls
  family: movie
  slots:
    hero: [Poppy (she), Branch (he)]
    place: [Troll Village]
    cast: [trolls]
    thing: [cupcakes, scrapbooks]
- name: Home Alone
  family: movie
  slots:
    hero: [Kevin (he)]
    place: [the neighborhood]
    cast: [kids]
    thing: [toy cars, ornaments]
- name: The Little Mermaid
  family: movie
  also: [Ariel]
  slots:
    hero: [Ariel (she), Flounder (he), Sebastian (he)]
    place: [Atlantica]
    cast: [mermaids]
    thing: [seashells, forks, pearls]
- name: Ghostbusters
  family: movie
  slots:
    hero: [Egon (he), Ray (he), Winston (he)]
    place: [New York City]
    cast: [Ghostbusters]
    thing: [ghost traps, marshmallows]
- name: The Wild Robot
  family: movie
  slots:
    hero: [Roz (she), Brightbill (he), Fink (he)]
    place: [the island]
    cast: [animals]
    thing: [berries, sticks]
- name: KPop Demon Hunters
  family: movie
  slots:
    hero: [Rumi (she), Mira (she), Zoey (she)]
    place: [Seoul]
    cast: [singers]
    thing: [light sticks, ramyeon cups]
- name: My Neighbor Totoro
  family: movie
  also: [Totoro]
  slots:
    hero: [Totoro (he), Mei (she), Satsuki (she)]
    place: [the forest]
    cast: [forest spirits]
    thing: [acorns]
- name: The Incredibles
  family: movie
  slots:
    hero: [Dash (he), Violet (she), Elastigirl (she)]
    place: [Metroville]
    cast: [superheroes]
    thing: [gadgets, masks]
- name: Aladdin
  family: movie
  slots:
    hero: [Aladdin (he), Jasmine (she), Abu (he)]
    place: [Agrabah]
    thing: [jewels, gold coins, apples]
- name: Winnie the Pooh
  family: movie
  also: [Pooh]
  slots:
    hero: [Pooh (he), Piglet (he), Tigger (he), Eeyore (he)]
    place: [the forest]
    cast: [animals]
    thing: [honey pots, acorns]
- name: Beauty and the Beast
  family: movie
  slots:
    hero: [Belle (she), Lumiere (he)]
    place: [the enchanted castle]
    thing: [library books, roses]
- name: The Grinch
  family: movie
  slots:
    hero: [the Grinch (he), Cindy Lou (she), Max (he)]
    place: [Whoville]
    thing: [presents, ornaments]
- name: Magic Tree House
  family: book-series
  slots:
    hero: [Jack (he), Annie (she)]
    place: [Frog Creek]
    cast: [explorers]
    thing: [research books, maps]
- name: Dork Diaries
  family: book-series
  slots:
    hero: [Nikki (she), Chloe (she), Zoey (she), Brandon (he)]
    place: [the middle school]
    cast: [kids]
    thing: [diaries, library books]
- name: Big Nate
  family: book-series
  slots:
    hero: [Nate (he), Francis (he), Teddy (he), Dee Dee (she)]
    place: [the school]
    cast: [kids]
    thing: [Cheez Doodles, comics]
- name: The Bad Guys
  family: book-series
  slots:
    hero: ["Mr. Wolf (he)", "Mr. Snake (he)", "Mr. Shark (he)", "Mr. Piranha (he)"]
    place: [the city]
    thing: [disguises, cupcakes]
- name: Amulet
  family: book-series
  slots:
    hero: [Emily (she), Navin (he), Miskit (he)]
    place: [Alledia]
    cast: [robots, elves]
    thing: [gears, maps]
- name: InvestiGators
  family: book-series
  slots:
    hero: [Mango (he), Brash (he)]
    place: [the city]
    cast: [secret agents]
    thing: [spy gadgets]
- name: Cat Kid Comic Club
  family: book-series
  also: [Cat Kid]
  slots:
    hero: [Li'l Petey (he), Molly (she), Flippy (he)]
    place: [the pond]
    cast: [baby frogs]
    thing: [mini comics, pencils]
- name: "Junie B. Jones"
  family: book-series
  also: [Junie B]
  slots:
    hero: ["Junie B. (she)", Lucille (she), Herb (he)]
    place: [the school]
    cast: [kids]
    thing: [crayons]
- name: Geronimo Stilton
  family: book-series
  slots:
    hero: [Geronimo (he), Thea (she), Trap (he), Benjamin (he)]
    place: [New Mouse City]
    cast: [mice]
    thing: [cheese wedges, newspapers]
- name: The Chronicles of Narnia
  family: book-series
  also: [Narnia]
  slots:
    hero: [Lucy (she), Edmund (he), Peter (he), Susan (she)]
    place: [Narnia]
    cast: [fauns, centaurs]
    thing: [apples, lanterns]
- name: Keeper of the Lost Cities
  family: book-series
  also: [KOTLC]
  slots:
    hero: [Sophie (she), Keefe (he), Fitz (he), Dex (he)]
    place: [Foxfire, Havenfield]
    cast: [elves]
    thing: [leaping crystals, elixirs]
- name: The Last Kids on Earth
  family: book-series
  slots:
    hero: [Jack (he), June (she), Quint (he), Dirk (he)]
    place: [Wakefield]
    cast: [monsters]
    thing: [gadgets, doughnuts]
- name: Dragon Masters
  family: book-series
  slots:
    hero: [Drake (he), Rori (she), Bo (he), Ana (she)]
    place: [the Kingdom of Bracken]
    cast: [dragons]
    thing: [potions, apples]
- name: Ivy and Bean
  family: book-series
  slots:
    hero: [Ivy (she), Bean (she)]
    place: [Pancake Court]
    cast: [kids]
    thing: [potions, worms]
- name: Nancy Drew
  family: book-series
  slots:
    hero: [Nancy (she), Bess (she), George (she)]
    place: [River Heights]
    cast: [detectives]
    thing: [secret notes, old keys]
- name: The Boxcar Children
  family: book-series
  slots:
    hero: [Henry (he), Jessie (she), Violet (she), Benny (he)]
    place: [Greenfield]
    cast: [kids]
    thing: [blueberries, dishes]
- name: Calvin and Hobbes
  family: book-series
  slots:
    hero: [Calvin (he), Hobbes (he)]
    place: [the woods]
    thing: [water balloons, comics]
- name: Garfield
  family: book-series
  slots:
    hero: [Garfield (he), Odie (he), Jon (he)]
    place: [the neighborhood]
    cast: [cats]
    thing: [lasagna slices, doughnuts]
- name: Owl Diaries
  family: book-series
  slots:
    hero: [Eva (she), Lucy (she)]
    place: [Treetopolis]
    cast: [owls]
    thing: [feathers, berries]
- name: The Land of Stories
  family: book-series
  slots:
    hero: [Alex (she), Conner (he)]
    place: [the fairy-tale world]
    cast: [fairies]
    thing: [magic beans, potions]
- name: Judy Moody
  family: book-series
  slots:
    hero: [Judy (she), Stink (he), Rocky (he)]
    place: [Frog Neck Lake]
    cast: [kids]
    thing: [pizza tables, bandages]
- name: The Hobbit
  family: book-series
  slots:
    hero: [Bilbo (he), Gandalf (he), Thorin (he)]
    place: [Middle-earth]
    cast: [hobbits]
    thing: [gold coins, seed cakes]
- name: Charlie and the Chocolate Factory
  family: book-series
  also: [Willy Wonka]
  slots:
    hero: [Charlie (he), Willy Wonka (he), Grandpa Joe (he)]
    place: [the chocolate factory]
    cast: [Oompa-Loompas]
    thing: [Wonka Bars, Gobstoppers]
- name: Matilda
  family: book-series
  slots:
    hero: [Matilda (she), Miss Honey (she), Lavender (she)]
    place: [the village]
    cast: [kids]
    thing: [library books]
- name: A Series of Unfortunate Events
  family: book-series
  slots:
    hero: [Violet (she), Klaus (he)]
    place: [the city]
    cast: [inventors]
    thing: [gears, library books]
- name: Peanuts
  family: book-series
  also: [Snoopy, Charlie Brown]
  slots:
    hero: [Snoopy (he), Charlie Brown (he), Lucy (she), Linus (he)]
    place: [the neighborhood]
    cast: [kids]
    thing: [baseballs, dog treats]
- name: Superman
  family: superhero
  also: [Clark Kent]
  slots:
    friend: [Lois Lane (she), Supergirl (she), Batman (he)]
    villain: [Lex Luthor (he), Brainiac (he), Bizarro (he)]
    place: [Metropolis]
    pronoun: [he]
- name: Wonder Woman
  family: superhero
  slots:
    friend: [Superman (he), Batman (he), Wonder Girl (she)]
    villain: [Cheetah (she), Ares (he), Circe (she)]
    place: [Gateway City]
    pronoun: [she]
- name: Iron Man
  family: superhero
  also: [Tony Stark]
  slots:
    friend: [War Machine (he), Pepper Potts (she), Captain America (he)]
    villain: [Ultron (he), Whiplash (he)]
    place: [New York City]
    pronoun: [he]
- name: Captain America
  family: superhero
  slots:
    friend: [Falcon (he), Bucky (he), Black Widow (she)]
    villain: [Red Skull (he), Baron Zemo (he)]
    place: [Brooklyn]
    pronoun: [he]
- name: Black Panther
  family: superhero
  slots:
    friend: [Shuri (she), Okoye (she)]
    villain: [Klaw (he)]
    place: [Wakanda]
    pronoun: [he]
- name: the Hulk
  family: superhero
  also: [the Incredible Hulk]
  slots:
    friend: [She-Hulk (she), Thor (he), Iron Man (he)]
    villain: [the Abomination (he), the Leader (he)]
    place: [New York City]
    pronoun: [he]
- name: Thor
  family: superhero
  slots:
    friend: [Valkyrie (she), Sif (she), Heimdall (he)]
    villain: [Loki (he), Hela (she)]
    place: [Asgard]
    pronoun: [he]
- name: the Flash
  family: superhero
  slots:
    friend: [Kid Flash (he), Iris (she)]
    villain: [Captain Cold (he), Gorilla Grodd (he), Mirror Master (he)]
    place: [Central City]
    pronoun: [he]
- name: Aquaman
  family: superhero
  slots:
    friend: [Mera (she), Aqualad (he)]
    villain: [Black Manta (he), Ocean Master (he)]
    place: [Amnesty Bay]
    pronoun: [he]
- name: Captain Marvel
  family: superhero
  slots:
    friend: [Nick Fury (he), "Ms. Marvel (she)"]
    villain: [Ronan (he), Thanos (he)]
    place: [New York City]
    pronoun: [she]
- name: "Ms. Marvel"
  family: superhero
  also: [Kamala Khan]
  slots:
    friend: [Bruno (he), Captain Marvel (she)]
    villain: [the Inventor (he)]
    place: [Jersey City]
    pronoun: [she]
- name: Green Lantern
  family: superhero
  slots:
    friend: [the Flash (he), Kilowog (he)]
    villain: [Sinestro (he)]
    place: [Coast City]
    pronoun: [he]
- name: Supergirl
  family: superhero
  slots:
    friend: [Superman (he), Batgirl (she)]
    villain: [Livewire (she), Lex Luthor (he)]
    place: [National City]
    pronoun: [she]
- name: Batgirl
  family: superhero
  slots:
    friend: [Batman (he), Robin (he), Nightwing (he)]
    villain: [Poison Ivy (she), the Riddler (he), Harley Quinn (she)]
    place: [Gotham City]
    pronoun: [she]
- name: Nightwing
  family: superhero
  slots:
    friend: [Batman (he), Batgirl (she), Starfire (she)]
    villain: [Blockbuster (he), the Joker (he)]
    place: [Gotham City]
    pronoun: [he]
- name: Wolverine
  family: superhero
  slots:
    friend: [Storm (she), Cyclops (he), Jean Grey (she)]
    villain: [Magneto (he), Sabretooth (he)]
    place: [New York City]
    pronoun: [he]
- name: Ant-Man
  family: superhero
  slots:
    friend: [the Wasp (she), Hank Pym (he)]
    villain: [Yellowjacket (he), Kang (he)]
    place: [San Francisco]
    pronoun: [he]
- name: Doctor Strange
  family: superhero
  also: ["Dr. Strange"]
  slots:
    friend: [Wong (he), America Chavez (she)]
    villain: [Dormammu (he), Baron Mordo (he)]
    place: [New York City]
    pronoun: [he]
- name: Black Widow
  family: superhero
  slots:
    friend: [Hawkeye (he), Captain America (he)]
    villain: [Taskmaster (he), Loki (he)]
    place: [New York City]
    pronoun: [she]
- name: Shazam
  family: superhero
  slots:
    friend: [Freddy (he), Mary (she)]
    villain: [Doctor Sivana (he), Black Adam (he)]
    place: [Philadelphia]
    pronoun: [he]
- name: Groot
  family: superhero
  slots:
    friend: [Rocket (he), Star-Lord (he), Gamora (she)]
    villain: [Ronan (he), Thanos (he)]
    place: [Xandar]
    pronoun: [he]
- name: Hawkeye
  family: superhero
  slots:
    friend: [Kate Bishop (she), Black Widow (she)]
    villain: [Kingpin (he), Loki (he)]
    place: [New York City]
    pronoun: [he]
- name: Ghost-Spider
  family: superhero
  also: [Spider-Gwen]
  slots:
    friend: [Spider-Man (he), Miles Morales (he)]
    villain: [the Vulture (he), the Green Goblin (he), Rhino (he)]
    place: [New York City]
    pronoun: [she]
- name: Deadpool
  family: superhero
  slots:
    friend: [Wolverine (he), Colossus (he)]
    villain: [Juggernaut (he), Taskmaster (he)]
    place: [New York City]
    pronoun: [he]
- name: Venom
  family: superhero
  slots:
    friend: [Spider-Man (he)]
    villain: [Carnage (he), Riot (he)]
    place: [San Francisco]
    pronoun: [he]
- name: Dude Perfect
  family: online-video
  slots:
    video: [trick shot videos]
    prop: [ping-pong balls, flying discs, golf balls]
- name: Mark Rober
  family: online-video
  also: [CrunchLabs]
  slots:
    video: [science videos]
    prop: [dominoes, magnets]
- name: Ryan's World
  family: online-video
  slots:
    video: [toy videos, science videos]
    prop: [surprise eggs, toy cars]
- name: Unspeakable
  family: online-video
  slots:
    video: [challenge videos, Minecraft videos]
    prop: [toy blocks, balloons]
- name: Aphmau
  family: online-video
  slots:
    video: [Minecraft videos]
    prop: [plush toys, toy blocks]
- name: PrestonPlayz
  family: online-video
  slots:
    video: [Minecraft videos, challenge videos]
    prop: [toy blocks]
- name: DanTDM
  family: online-video
  slots:
    video: [gaming videos, Minecraft videos]
    prop: [toy blocks, mini figures]
- name: LankyBox
  family: online-video
  slots:
    video: [Roblox videos, comedy videos]
    prop: [plush toys]
- name: SSundee
  family: online-video
  slots:
    video: [gaming videos, Minecraft videos]
    prop: [mini figures]
- name: Ninja Kidz
  family: online-video
  slots:
    video: [stunt videos, challenge videos]
    prop: [foam blocks, balloons]
- name: Salish Matter
  family: online-video
  slots:
    video: [challenge videos, gymnastics videos]
    prop: [foam blocks, balloons]
- name: Moriah Elizabeth
  family: online-video
  slots:
    video: [squishy makeover videos, art videos]
    prop: [squishy toys, paint pens]
- name: FGTeeV
  family: online-video
  slots:
    video: [gaming videos]
    prop: [mini figures, plush toys]
- name: Rebecca Zamolo
  family: online-video
  slots:
    video: [mystery videos, challenge videos]
    prop: [clue cards]
- name: Brave Wilderness
  family: online-video
  slots:
    video: [animal videos]
    prop: [toy animals]
- name: Art for Kids Hub
  family: online-video
  slots:
    video: [drawing videos]
    prop: [markers]
- name: TikTok
  family: online-video
  slots:
    video: [dance videos, comedy videos]
    prop: [glow sticks]
- name: Zach King
  family: online-video
  slots:
    video: [magic videos]
    prop: [playing cards]
- name: Rosanna Pansino
  family: online-video
  slots:
    video: [baking videos]
    prop: [cupcakes, marshmallows]
