-- A dump of a library that version 0.1.0 saved. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE favorite (
	id INTEGER NOT NULL, 
	identity VARCHAR NOT NULL, 
	problem_json VARCHAR NOT NULL, 
	interest VARCHAR NOT NULL, 
	standards VARCHAR NOT NULL, 
	search_text VARCHAR NOT NULL, 
	saved_at DATETIME NOT NULL, 
	removed_at DATETIME, 
	CONSTRAINT pk_favorite PRIMARY KEY (id), 
	CONSTRAINT uq_favorite_identity UNIQUE (identity)
);
INSERT INTO "favorite" VALUES(1,'f76f7acdc49e38f8c3b128288e7b69d6792f3ce9a61b07235f7e965f8693e6f8','{"standards":["3.CE.1e"],"grade":3,"interest":"Pokémon","question":"Ash trains with Pikachu. He won 21 battles in March. He won 4 fewer in April than in March. How many battles did he win in April?","solution":"The amount in April is the smaller amount. It is 4 fewer than 21.\n21 − 4 = 17\nThe final answer is 17 battles.","answer":"17 battles","writer":"planned","model":null,"seed":1,"score":null,"figure":null,"checks":[{"check":"arithmetic","status":"pass","reason":"The calculation is right."},{"check":"answer","status":"pass","reason":"The final answer is what the steps give, and the steps use the question''s numbers."},{"check":"limits","status":"pass","reason":"It stays within the limits of 3.CE.1e."},{"check":"sense","status":"pass","reason":"It asks a question, and does not ramble or give its answer away."},{"check":"suitability","status":"pass","reason":"No words or topics unfit for children were found."},{"check":"reading","status":"pass","reason":"It reads at about grade 2."}],"plan":{"source":"theme","controls":{"difficulty":"mixed","regrouping":"any","reading":"standard","spare_number":false,"use_themes":true},"identity":"f76f7acdc49e38f8c3b128288e7b69d6792f3ce9a61b07235f7e965f8693e6f8","story":{"plan":{"situation":"smaller-unknown","givens":{"a":{"value":"21"},"d":{"value":"4"}},"sizes":[["each",{"value":"17"}],["each",{"value":"21"}]]},"scene":{"kind":"tally","open":["Ash trains with Pikachu.","Ash is working his way to the Pokémon League with Pikachu."],"who":"Ash (he)","other":"Misty (she)","thing":"battles","do":"win _","per":"in month","each":["5","40"],"count":["2","12"]},"cast":{"who":{"name":"Ash","pronoun":"he"},"other":{"name":"Misty","pronoun":"she"},"names":{"topic":"Pokémon"}},"variation":18648}}}','Pokémon',' 3.CE.1e','pokemon
ash trains with pikachu. he won 21 battles in march. he won 4 fewer in april than in march. how many battles did he win in april?
the amount in april is the smaller amount. it is 4 fewer than 21. 21 - 4 = 17 the final answer is 17 battles.
17 battles
3.ce.1e','2026-12-25 15:38:53.889562',NULL);
INSERT INTO "favorite" VALUES(2,'0a8a7d05028e06dd76e20517fd9415040b68b99b13403e9f239e6b5eddf4409f','{"standards":["3.CE.1e"],"grade":3,"interest":"Pokémon","question":"Lena has heard that a shiny Pokémon is hiding nearby. She used up 107 Poké Balls this morning and has 122 left. How many Poké Balls did she have before that?","solution":"At the start, Lena had both the part that is gone and the part that is left.\n107 + 122 = 229\nThe final answer is 229 Poké Balls.","answer":"229 Poké Balls","writer":"planned","model":null,"seed":1,"score":null,"figure":null,"checks":[{"check":"arithmetic","status":"pass","reason":"The calculation is right."},{"check":"answer","status":"pass","reason":"The final answer is what the steps give, and the steps use the question''s numbers."},{"check":"limits","status":"pass","reason":"It stays within the limits of 3.CE.1e."},{"check":"sense","status":"pass","reason":"It asks a question, and does not ramble or give its answer away."},{"check":"suitability","status":"pass","reason":"No words or topics unfit for children were found."},{"check":"reading","status":"pass","reason":"It reads at about grade 4."},{"check":"repeats","status":"pass","reason":"It repeats no other problem on the sheet."}],"plan":{"source":"theme","controls":{"difficulty":"mixed","regrouping":"any","reading":"standard","spare_number":false,"use_themes":true},"identity":"0a8a7d05028e06dd76e20517fd9415040b68b99b13403e9f239e6b5eddf4409f","story":{"plan":{"situation":"separate-start-unknown","givens":{"b":{"value":"107"},"c":{"value":"122"}},"sizes":[["each",{"value":"107"}],["each",{"value":"122"}]]},"scene":{"kind":"stock","open":["{Who} is out catching Pokémon.","{Who} has heard that a shiny Pokémon is hiding nearby."],"thing":"Poké Balls","get":"pick up _","lose":"use up _","each":["12","150"]},"cast":{"who":{"name":"Lena","pronoun":"she"},"other":{"name":"Amara","pronoun":"she"},"names":{"topic":"Pokémon"}},"opener":1,"telling":2,"variation":34403}}}','Pokémon',' 3.CE.1e','pokemon
lena has heard that a shiny pokemon is hiding nearby. she used up 107 poke balls this morning and has 122 left. how many poke balls did she have before that?
at the start, lena had both the part that is gone and the part that is left. 107 + 122 = 229 the final answer is 229 poke balls.
229 poke balls
3.ce.1e','2026-12-25 15:38:53.892627','2026-12-25 15:38:53.895737');
INSERT INTO "favorite" VALUES(3,'214c1c2d1b3262a64e74961c9728907210514cb1639151d24d32327a31437397','{"standards":[],"grade":null,"interest":"","question":"Zoë eats ½ of a pie and then ¼. How much does she eat?","solution":"1/2 + 1/4 = 3/4","answer":"3/4 of a pie","writer":"edited","model":null,"seed":null,"score":null,"figure":null,"checks":[],"plan":null}','','','
zoe eats 1/2 of a pie and then 1/4. how much does she eat?
1/2 + 1/4 = 3/4
3/4 of a pie','2026-12-25 15:38:53.893808',NULL);
CREATE TABLE interest (
	"key" VARCHAR NOT NULL, 
	profile_json VARCHAR NOT NULL, 
	CONSTRAINT pk_interest PRIMARY KEY ("key")
);
INSERT INTO "interest" VALUES('soccer','{"interest":"soccer","topic":"soccer","family":"team-sport","slots":{"move":["passes","corner kicks","penalty kicks","throw-ins","shots on goal"],"gear":["soccer balls","pairs of shin guards"]},"note":"","source":"teacher","theme":"soccer","model":null,"companion":""}');
CREATE TABLE setting (
	"key" VARCHAR NOT NULL, 
	value_json VARCHAR NOT NULL, 
	CONSTRAINT pk_setting PRIMARY KEY ("key")
);
INSERT INTO "setting" VALUES('app.show_scores','true');
CREATE TABLE worksheet (
	id INTEGER NOT NULL, 
	title VARCHAR NOT NULL, 
	paper VARCHAR NOT NULL, 
	problems_json VARCHAR NOT NULL, 
	changed_at DATETIME NOT NULL, 
	is_current BOOLEAN NOT NULL, 
	CONSTRAINT pk_worksheet PRIMARY KEY (id)
);
INSERT INTO "worksheet" VALUES(1,'Monday','a4','[{"standards":["3.CE.1e"],"grade":3,"interest":"Pokémon","question":"Ash trains with Pikachu. He won 21 battles in March. He won 4 fewer in April than in March. How many battles did he win in April?","solution":"The amount in April is the smaller amount. It is 4 fewer than 21.\n21 − 4 = 17\nThe final answer is 17 battles.","answer":"17 battles","writer":"planned","model":null,"seed":1,"score":null,"figure":null,"checks":[{"check":"arithmetic","status":"pass","reason":"The calculation is right."},{"check":"answer","status":"pass","reason":"The final answer is what the steps give, and the steps use the question''s numbers."},{"check":"limits","status":"pass","reason":"It stays within the limits of 3.CE.1e."},{"check":"sense","status":"pass","reason":"It asks a question, and does not ramble or give its answer away."},{"check":"suitability","status":"pass","reason":"No words or topics unfit for children were found."},{"check":"reading","status":"pass","reason":"It reads at about grade 2."}],"plan":{"source":"theme","controls":{"difficulty":"mixed","regrouping":"any","reading":"standard","spare_number":false,"use_themes":true},"identity":"f76f7acdc49e38f8c3b128288e7b69d6792f3ce9a61b07235f7e965f8693e6f8","story":{"plan":{"situation":"smaller-unknown","givens":{"a":{"value":"21"},"d":{"value":"4"}},"sizes":[["each",{"value":"17"}],["each",{"value":"21"}]]},"scene":{"kind":"tally","open":["Ash trains with Pikachu.","Ash is working his way to the Pokémon League with Pikachu."],"who":"Ash (he)","other":"Misty (she)","thing":"battles","do":"win _","per":"in month","each":["5","40"],"count":["2","12"]},"cast":{"who":{"name":"Ash","pronoun":"he"},"other":{"name":"Misty","pronoun":"she"},"names":{"topic":"Pokémon"}},"variation":18648}}},{"standards":["3.CE.1e"],"grade":3,"interest":"Pokémon","question":"Lena has heard that a shiny Pokémon is hiding nearby. She used up 107 Poké Balls this morning and has 122 left. How many Poké Balls did she have before that?","solution":"At the start, Lena had both the part that is gone and the part that is left.\n107 + 122 = 229\nThe final answer is 229 Poké Balls.","answer":"229 Poké Balls","writer":"planned","model":null,"seed":1,"score":null,"figure":null,"checks":[{"check":"arithmetic","status":"pass","reason":"The calculation is right."},{"check":"answer","status":"pass","reason":"The final answer is what the steps give, and the steps use the question''s numbers."},{"check":"limits","status":"pass","reason":"It stays within the limits of 3.CE.1e."},{"check":"sense","status":"pass","reason":"It asks a question, and does not ramble or give its answer away."},{"check":"suitability","status":"pass","reason":"No words or topics unfit for children were found."},{"check":"reading","status":"pass","reason":"It reads at about grade 4."},{"check":"repeats","status":"pass","reason":"It repeats no other problem on the sheet."}],"plan":{"source":"theme","controls":{"difficulty":"mixed","regrouping":"any","reading":"standard","spare_number":false,"use_themes":true},"identity":"0a8a7d05028e06dd76e20517fd9415040b68b99b13403e9f239e6b5eddf4409f","story":{"plan":{"situation":"separate-start-unknown","givens":{"b":{"value":"107"},"c":{"value":"122"}},"sizes":[["each",{"value":"107"}],["each",{"value":"122"}]]},"scene":{"kind":"stock","open":["{Who} is out catching Pokémon.","{Who} has heard that a shiny Pokémon is hiding nearby."],"thing":"Poké Balls","get":"pick up _","lose":"use up _","each":["12","150"]},"cast":{"who":{"name":"Lena","pronoun":"she"},"other":{"name":"Amara","pronoun":"she"},"names":{"topic":"Pokémon"}},"opener":1,"telling":2,"variation":34403}}},{"standards":[],"grade":null,"interest":"","question":"Zoë eats ½ of a pie and then ¼. How much does she eat?","solution":"1/2 + 1/4 = 3/4","answer":"3/4 of a pie","writer":"edited","model":null,"seed":null,"score":null,"figure":null,"checks":[],"plan":null}]','2026-12-25 15:38:53.903591',1);
INSERT INTO "worksheet" VALUES(2,'Friday quiz','a4','[{"standards":[],"grade":null,"interest":"","question":"Zoë eats ½ of a pie and then ¼. How much does she eat?","solution":"1/2 + 1/4 = 3/4","answer":"3/4 of a pie","writer":"edited","model":null,"seed":null,"score":null,"figure":null,"checks":[],"plan":null}]','2026-12-25 15:38:53.908948',0);
COMMIT;
