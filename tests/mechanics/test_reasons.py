"""A refusal says which part of a description isn't met."""


def test_a_target_that_is_too_large(play_real):
    game = play_real("Opp controls Hill Giant. I cast Smother on Hill Giant.", refused="115.1")
    assert "mana value is 4, not 3 or less" in game.outcome["refused"][0]["reason"]


def test_a_target_of_too_few_colors(play_real):
    game = play_real("Opp controls Hill Giant. I cast Radiant Purge on Hill Giant.", refused="115.1")
    assert "not multicolored" in game.outcome["refused"][0]["reason"]
