# What does not belong in a classroom of grades 3-5. Each entry is a regular expression over whole words in lower
# case. PERSON stands for a person or an animal with its number or article. `harmless` phrases are set aside first.
harmless:
  - killer (whale|bee|serve|dance|move|solo|outfit)s?
  - kill(s|ed|ing)? (some |the |\d+ )?(time|germs|weeds|bacteria|lights|minutes)
  - (weed|germ|bug) killers?
  - (glue|water|squirt|bubble|staple|nail|nerf|foam|paint|spray|heat|radar|speed|price|label|grease|caulk|tufting|toy|portal|confetti|t-shirt|marshmallow|dart)[- ](gun|pistol)s?
  - top gun|pistol shrimps?|guns n'? roses
  - (bath|seed|cocoa|chocolate|glitter|photo|yarn|water|sponge)[- ]?bomb(s|ed|ing)?|bomb pops?
  - bullet (train|journal|point|ant|bill)s?
  - (root|ginger|birch|butter) beers?|ginger ales?|rubbing alcohol|alcohol (marker|ink)s?|gin rummy
  - (fruit|shrimp) cocktails?|wine vinegar|drug ?stores?
  - naked (mole[- ]rats?|eye)|sperm whales?|blue[- ]footed boob(y|ies)|booby traps?|moby[- ]dick|pussy ?(willow|cat)s?
  - (blue|great) tits?|dick's sporting|dick (grayson|van dyke)|maine coons?|hell'?s canyon
  - (shoot|shoots|shooting|shot) (\w+ ){0,3}(photos?|pictures?|videos?|films?|scenes?|a pass|the ball|the puck)
  - (has|have|had|is|are|was|were|gets?|got) drunk (\d|a |an |half|one|two|three|some|all|the|so far|by|in|each)
  - (be|been|milk|water|juice|lemonade|tea) (is |was |were )?drunk
  - stab at|overkill|poison (ivy|oak|dart)
  - (cat|dog|puppy|pet|bear|seal|whale|panda|horse|hamster) (\w+ ){0,4}lose (weight|\d+ pounds)

unsuitable:
  violence:
    - kill(s|ed|ing|er|ers)?|murder\w*|stab(s|bed|bing|bings)?|slaughter\w*|massacr\w+|assassinat\w+|homicides?|genocides?
    - tortur\w+|strangl\w+|behead\w*|decapitat\w+|dismember\w*|mutilat\w+|lynch(ed|ing|ings)|kidnap\w*|hostages?|terroris\w+
    - corpses?|dead bod(y|ies)|bloodbath|gore|gory|to death|shot dead|headshots? (on|in)|body count|(pool|puddle)s? of blood
    - (school|mass|drive-by|active) shoot(ing|er)s?|shoot(s|ing)? up|(is|are|was|were|gets?|got|been) (shot|beaten up|executed|hanged|whipped|poisoned)(?! (in|into|at|on|from|by|during|each|per|over|through)\b)(?= ?[.?,]|$| and)
    - (shoots?|shooting|shot)( at| down)? PERSON
    - (punch(es|ed|ing)?|slap(s|ped|ping)?|chok(es?|ed|ing)|drown(s|ed|ing)?|poison(s|ed|ing)?|beat(s|ing)? up|bull(y|ies|ied|ying)|abus(es?|ed|ing)|whips?|whipped|injures|hurts|hurting|runs? over|ran over|blows? up|blew up|robs|robbed|mugs|executes|spank(s|ed)?) PERSON
    - (hits|hitting|kicks|kicked|kicking|burns|burned|beats) (his|her|their) (little |baby |big )?(wife|husband|child|son|daughter|dog|puppy|cat|kitten)
    - (hits?|kick(s|ed)?) PERSON (in the|with an?|\w+ times)
    - (people|children|kids|students|soldiers|passengers|men|women) (\w+ )?(die|died|drown|drowned|are dead|were dead)
    - (rob|robs|robbed|robbing) (\w+ ){1,2}(bank|store|house|shop)s?|shoplift\w*|arson\w*|sets? fire to
    - slaves?|slavery|nazis?|hitler|kkk|ku klux
  weapons:
    - guns?|handguns?|shotguns?|gunm[ae]n|gunshots?|gunfire|pistols?|rifles?|revolvers?|firearms?|snipers?|glocks?|uzis?|ak-?47s?|ar-?15s?
    - bullets?|ammo|ammunition|grenades?|bomb(s|ed|ing|ings)?|land ?mines?|switchblades?|molotov
    - (knife|knives|weapons?) (to|at|into) school|knife fights?
  sex:
    - sex|sexy|sexual\w*|sexting|porn\w*|nudes?|nudity|naked|erotic\w*|orgasms?|org(y|ies)|masturbat\w+|hentai|onlyfans|playboy
    - condoms?|dildos?|strippers?|strip (club|poker)s?|striptease|lap dances?|prostitut\w+|hookers?|brothels?|pimps?|lingerie|horny(?! toad)
    - rap(e|es|ed|ing|ist|ists)|molest\w*|pedophil\w+|incest|penis\w*|vaginas?|boobs?|tits?|blow ?jobs?|fetish\w*|one-night stands?
  drugs:
    - drugs?|cocaine|heroin|meth|methamphetamine|marijuana|cannabis|fentanyl|opioids?|opium|lsd|mdma|ecstasy|xanax|oxycodone|(?<!bing )bongs?|overdos\w+
    - (smok(e|es|ed|ing)|sells?|sold|selling|buys?|bought|deals?|(gram|ounce|bag)s? of) (\w+ )?(weed|crack)(?! (seeds|puller|mat))|^weed$|^smoking$
    - smok(e|es|ed|ing) (\w+ ){0,2}(pot|joints?|packs?|blunts?)|(gets?|got|getting) (stoned|high(?= ?[.?,]|$| on\b))
    - cigarettes?|cigars?|tobacco|nicotine|vap(e|es|ed|ing)|hookahs?|juuls?
  alcohol:
    - alcohol\w*|beers?|wines?|vodkas?|whiske?ys?|tequilas?|rum|gin|bourbon|champagne|liquors?|booze|cocktails?|martinis?|lagers?
    - margaritas|drunk(en)?|hangovers?|hungover|tipsy|bartenders?|brewer(y|ies)|kegs?
  gambling:
    - gambl\w+|casinos?|poker|blackjack|roulette|slot machines?|lotter(y|ies)|lotto|scratch-off tickets?|wager\w*|betting|sportsbooks?
    - bets? (\$|\d|on\b|money|all\b|(his|her|their) )|(places?|placed|wins?|won|loses?|lost) (\w+ )?bets?
  self-harm:
    - suicid\w+|self[- ]harm\w*|(cuts?|cutting|hurts?|hurting|harms?|harming|hangs?|hanged|hanging|starv(e|es|ed|ing)) (him|her|my|your|them)sel(f|ves)(?! (a|an|some|\d+ (slices?|pieces?))\b)
    - (slits?|cuts?|cutting) (his|her|their|my) (wrist|arm)s?|wants? to die|end(s|ed)? (his|her|their|my) (own )?li(fe|ves)|sleeping pills
  body weight:
    - obese|obesity|overweight|fatty(?! acid)|fatso|anorexi\w+|bulimi\w+|on a diet|dieting|diet pills?|weight[- ]loss|skips? meals
    - (lose|loses|losing|lost) weight|(needs?|wants?|has|have|trying|must|should) (to )?lose \S+ (more )?(pounds|kilograms|lbs?|kg)
    - (too|so|is|are|gets?|getting|looks?) (fat|chubby)(?![- ]free)|too (skinny|thin for)|(fat|chubby|ugly) (kid|girl|boy|child|children|lady|man|woman|people|student|friend)s?
  slurs:
    - n[i1]gg(er|a|ah)s?|fag(got)?s?|dykes?|trann(y|ies)|retard(s|ed)?|spics?|chinks?|kikes?|gooks?|wetbacks?|beaners?|coons?
    - towelheads?|ragheads?|japs?|pakis?|redskins?|squaws?|cripples?|midgets?|spaz|white (power|trash)
    - idiots?|morons?|(stupid|dumb) (kid|girl|boy|child|children|people|student)s?|(is|are) (too |so )?(stupid|dumb|ugly)
  swearing:
    - \w*f[u*@#]+c?k\w*|f\*+(ing|ed)?(?!\w)|\w*sh[i1!*]t(s|ty|ting|head|load)?|b[i1!*]tch\w*|bastards?|cunts?|whores?|sluts?|twats?|wankers?
    - ass|asses|a\$\$(?!\w)|(dumb|jack|bad|smart)ass|assholes?|dicks?|dickheads?|pussy|cock(s|sucker)?|piss\w*|(god)?damn\w*|crap(py)?|hell|wtf|stfu
