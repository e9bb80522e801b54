"""The effects that counters create by the rules. They aren't abilities of the permanent, so it can't lose them."""

from engine.abilities import actions, conditions, counters, filters, patterns, refs
from engine.abilities.ability import Static, Triggered
from engine.abilities.replacements import DoInstead, Redirect, Replace
from engine.abilities.terms import Step, Verb, Zone

BY_COUNTER: dict[str, Static] = {
    "shield": Static(
        refs.THIS,
        (
            Replace(patterns.Does(Verb.DESTROY, subject=filters.ITSELF), counters.ShieldFromDestruction()),
            Replace(patterns.Does(Verb.DAMAGE, subject=filters.ITSELF), counters.ShieldFromDamage()),
        ),
        text="A shield counter is removed instead.",
        rule="122.1c",
    ),
    "stun": Static(
        refs.THIS,
        (
            Replace(
                patterns.Does(Verb.UNTAP, subject=filters.ITSELF),
                DoInstead(actions.RemoveCounters("stun", 1, refs.THIS)),
            ),
        ),
        text="A stun counter is removed instead of untapping it.",
        rule="122.1d",
    ),
    "finality": Static(
        refs.THIS,
        (Replace(patterns.dies(), Redirect(Zone.EXILE)),),
        text="With a finality counter, it is exiled instead of going to the graveyard.",
        rule="122.1h",
    ),
}
RADIATION = Triggered(
    patterns.Begins((Step.FIRST_MAIN,), filters.IS_YOU),
    counters.Radiation(),
    conditions.Fits(refs.YOU, filters.HasCounters("rad")),
    text="A player with rad counters mills that many, and loses 1 life and a counter for each nonland card.",
    rule="728.1",
)
