def test_a_named_legendary_token(play_real):
    assert play_real("I cast Tolsimir, Friend to Wolves.")["Voja, Friend to Elves"].size == (3, 3)


def test_more_of_those_tokens_instead(play_real):
    assert len(play_real("I cast Saproling Migration with kicker.").all()) == 4


def test_later_words_refer_to_every_kind_of_token_created(play_real):
    game = play_real(
        'I cast a sorcery with "Create a 1/1 green Snake creature token and a 2/2 green Wolf creature token.'
        ' Put a +1/+1 counter on each of them."'
    )
    assert sorted(one.size for one in game.all()) == [(2, 2), (3, 3)]


def test_a_token_copy_of_a_double_faced_permanent_can_transform(play_real):
    game = play_real("I control Delver of Secrets. I cast Cackling Counterpart on Delver of Secrets. I cast Moonmist.")
    assert len(game.all("Insectile Aberration")) == 2
