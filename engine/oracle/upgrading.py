"""Which of the instructions before it an "instead" replaces."""

from dataclasses import replace

from engine.abilities import actions, amounts, changes, filters, flow, refs
from engine.abilities.node import Effect, Mention, Node, Trait, find, substitute
from engine.abilities.terms import Verb
from engine.oracle.pronouns import Unbound


def _kind(step: Effect) -> type:
    while isinstance(step, flow.By | flow.May | flow.Unless | flow.Provided | flow.If | flow.Upgraded | flow.Sequence):
        inner = (
            step.usual
            if isinstance(step, flow.Upgraded)
            else step.effects[0]
            if isinstance(step, flow.Sequence)
            else step.effect
        )
        step = inner
    return type(step)


def with_reach(steps: tuple[Effect, ...]) -> Effect:
    """Binding gives an "instead" only the last step. It replaces those that are like its own. Raises `Unbound`."""
    done: list[Effect] = []
    for step in steps:
        if not isinstance(step, flow.Upgraded) or step.settled:
            done.append(step)
            continue
        before = [*done, *flow.steps(step.usual)]
        kinds, wanted = [_kind(one) for one in before], [_kind(one) for one in flow.steps(step.special)]
        alike = [place for place, kind in enumerate(kinds) if kind is wanted[0]]
        repeated = wanted.count(wanted[0])
        first = (alike[0] if 1 < repeated == len(alike) else alike[-1]) if alike else len(done)
        last = max(
            place for place in range(first, len(before)) if kinds[place] in wanted or not alike or place == first
        )
        if 1 < repeated < len(alike):
            raise Unbound("what is replaced")
        if (step.leading and last < len(before) - 1) or (not alike and isinstance(before[-1], flow.Later)):
            raise Unbound("what is replaced")
        done = [*before[:first], _upgraded(step, flow.then(*before[first : last + 1])), *before[last + 1 :]]
    return flow.then(*done)


def _upgraded(step: flow.Upgraded, usual: Effect) -> Effect:
    if isinstance(usual, flow.If) and flow.is_about_did(usual.condition) and not flow.is_about_did(step.condition):
        return replace(usual, effect=_upgraded(step, usual.effect))
    if isinstance(usual, actions.DealDamage):  # "Twice that much damage instead"
        dealt = amounts.AmountThisWay(Verb.DAMAGE)
        special = substitute(flow.Sequence((step.special,)), lambda node: usual.amount if node == dealt else None)
        step = replace(step, special=special.effects[0])
    if isinstance(usual, flow.Apply) and isinstance(other := step.special, flow.Apply):
        step = replace(step, special=replace(other, traits=(*_kept(usual, other), *other.traits)))
    return replace(step, usual=usual, settled=True)


def _kept(usual: flow.Apply, special: flow.Apply) -> list[Trait]:
    """After "becomes a creature with base power and toughness 4/3", another size replaces only the size."""
    only_resizes = all(isinstance(trait, changes.SetSize) for trait in special.traits)
    return [trait for trait in usual.traits if only_resizes and not isinstance(trait, changes.SetSize)]


def shared_names(ability: Node) -> dict[str, str]:
    """Later words are about the objects of whichever of the two happened. Raises `Unbound`."""
    names = {}
    for step in find(ability, flow.Upgraded):
        usual, special = ([one for one in find(part, Mention) if one.name] for part in (step.usual, step.special))
        for kind in {type(one) for one in special}:
            pairs = zip(*([one.name for one in part if type(one) is kind] for part in (special, usual)), strict=False)
            own = {new: old for new, old in pairs if new != old}
            if own and kind is refs.Target and not find(step.condition, filters.Paid):
                raise Unbound("targets that depend on what is true later")
            names.update(own)
    return names


def renamed(node: Node, names: dict[str, str]) -> Node | None:
    """For `substitute`."""
    if isinstance(node, Mention | refs.Bound) and node.name in names:
        return replace(substitute(node, lambda part: renamed(part, names)), name=names[node.name])
    return None
