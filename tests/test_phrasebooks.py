from pathlib import Path
from random import Random

import pytest

from nlu.data.augmentation import Augmentation, Augmenter, phrasebooks
from nlu.data.augmentation.vocabulary import Vocabulary
from nlu.data.reading import read
from nlu.schema import SLOT_TYPES
from nlu.training.bot.examples import bot_schema

LANGUAGES = sorted(path.stem for path in Path(phrasebooks.__file__).parent.glob("*.yml"))
SPANISH_BOT = Path(__file__).parents[1] / "benchmarks/small_bots/bicis.yml"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_phrasebook_is_usable(language):
    book = phrasebooks.phrasebook(language)
    assert all(answer.count("_") == 1 for answer in book.answers)
    assert book.values.keys() <= {*SLOT_TYPES}
    assert all(phrase == phrase.strip() != "" for phrase in book.links + book.prefaces)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("ik wil mijn bestelling annuleren en waar is het pakket", "nl"),
        ("vorrei cambiare la mia prenotazione per favore", "it"),
        ("haluaisin perua tilaukseni missä pakettini on", ""),
        ("", ""),
    ],
)
def test_a_language_is_named_only_if_a_phrasebook_fits(text, language):
    assert phrasebooks.language_of(text) == language


def test_a_bot_is_augmented_in_its_own_language():
    corpus, rates = read([SPANISH_BOT], "train"), Augmentation(rehearsed=0)
    augmenter = Augmenter(corpus, bot_schema(corpus, rates, []), rates, Vocabulary(), [])
    turns = [turn for each in augmenter.varied(augmenter.dialogs, Random(0)) for turn in each]
    words = {word for turn in turns for word in turn.text.lower().split()}
    dates = {slot.text for turn in turns for slot in turn.spans if slot.name == "fecha"}
    assert "y" in words
    assert not words & {"and", "also", "please", "tomorrow"}
    assert len(dates & {*phrasebooks.phrasebook("es").values["date"]}) > 10
