# Titles made for adults, and rough interests. Stories keep the harmless side, and say `topic` in their place.
- topic: a squad game
  family: battle-game
  titles: [Call of Duty, COD, Warzone, Black Ops, Modern Warfare, Battlefield, Counter-Strike, CS GO, Rainbow Six,
           Rainbow Six Siege, Doom, Gears of War, Helldivers, PUBG, Borderlands, Mortal Kombat]
- topic: a driving game
  family: racing-game
  titles: [Grand Theft Auto, GTA, GTA V, GTA 5, GTA 6]
- topic: an adventure game
  family: adventure-game
  titles: [Assassin's Creed, Red Dead Redemption, God of War, Elden Ring, Skyrim, The Witcher, The Last of Us, Fallout]
- topic: a mystery game
  family: spooky-game
  titles: [Resident Evil, Dead by Daylight, Silent Hill, Outlast]
- topic: playground games
  family: playground
  titles: [Squid Game]
- topic: ghosts
  family: spooky-creature
  titles: [horror movies, scary movies, Chucky, Pennywise, Ghostface, Scream, Michael Myers, Terrifier]
- topic: zombies
  family: spooky-creature
  titles: [The Walking Dead]
- topic: martial arts
  family: martial-art
  titles: [fighting, UFC, MMA, cage fighting]
- topic: tracking animals
  family: outdoors
  titles: [hunting, deer hunting, duck hunting]
- topic: foam blasters
  family: toy
  titles: [Nerf guns, toy guns, water guns]
