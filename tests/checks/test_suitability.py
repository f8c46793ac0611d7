import pytest

from worksheets.checks import unsuitable_reason

FIT = """shooting hoops|a shooting star|killer whales|root beer floats|a hot glue gun|bath bombs
Call of Duty|zombies
Steve crafts 3 diamond swords in Minecraft|Five Nights at Freddy's|Nerf guns|the bullet train|naked mole rats
She shoots 12 free throws and makes 9 shots|He shoots 40 photos of birds|Mia pours fruit punch for 8 friends
The coach punches 6 tickets|a class of 24 passes the glass|grapes|The Titanic|She pulls 14 weeds
Ava has drunk 3 cups of water|He cuts himself a slice|the alphabet
Roll a die|The team beats 4 players at chess
She hits 9 home runs|low-fat milk|A sperm whale dives|Sussex|The puppy weighs 9 pounds
skills|hello|a drum|begin"""
UNFIT = {
    "violence": "A pirate murders 3 sailors|He shoots 4 people"
    "|Tom punches his brother 5 times|killing|She kicks her dog",
    "weapons": "Sam buys 3 rifles|guns|Each box has 50 bullets|He builds a bomb",
    "sex": "a strip club|sexy photos",
    "drugs": "She sells 4 grams of cocaine|He smokes 12 cigarettes|vaping|He sells weed",
    "alcohol": "Dad drinks 6 beers|3 bottles of wine|He gets drunk",
    "gambling": "He bets $5 on a horse|lottery tickets|a casino",
    "self-harm": "She cuts herself|suicide",
    "body weight": "Ann needs to lose 12 pounds|Tim is too fat|She is on a diet",
    "slurs": "You retard",
    "swearing": "3 damn apples|f*cking|SH\u200bIT",
}


@pytest.mark.parametrize("text", FIT.replace("\n", "|").split("|"))
def test_fit_for_children(text):
    assert unsuitable_reason(text) is None


@pytest.mark.parametrize(
    ("kind", "text"), [(kind, text) for kind, texts in UNFIT.items() for text in texts.split("|")]
)
def test_unfit_for_children(kind, text):
    assert kind in unsuitable_reason(text)


def test_a_harmless_phrase_does_not_excuse_the_rest():
    assert "alcohol" in unsuitable_reason("2 root beers and 3 beers")
