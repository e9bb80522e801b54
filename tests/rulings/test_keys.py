"""What a ruling is filed under."""

from types import SimpleNamespace

import pytest

from rulings import judge
from rulings.keys import is_stale, keys_of, version_of


@pytest.mark.parametrize(
    "scenario",
    [
        "Opp Shocks my Grizzly Bears. Does it die? What if I control Glorious Anthem?",
        "Does Humility stop Soul Warden?",
        "I cast Opt.",
    ],
)
def test_a_new_ruling_is_not_stale(full_library, scenario):
    keys = keys_of(judge.read(scenario, full_library).script, full_library)
    assert not is_stale(keys, judge.rule(scenario, full_library), full_library)


def test_the_key_of_a_what_if_stays_as_released(full_library):
    asked = "Opp Shocks my Hill Giant. Does it die? What if I control Glorious Anthem?"
    assert keys_of(judge.read(asked, full_library).script, full_library).scenario == "733bf9ae0aa4105c8e5b980955a40a58"


def test_an_erratum_to_a_melded_card_changes_the_version(full_library):
    def with_an_erratum(name):
        card = full_library.printed(name)
        return card._replace(faces=(card.faces[0]._replace(power="1"),)) if name.startswith("Brisela") else card

    changed = SimpleNamespace(has_card=full_library.has_card, printed=with_an_erratum)
    pair = ["Gisela, the Broken Blade", "Bruna, the Fading Light"]
    assert version_of(pair, changed) != version_of(pair, full_library)
