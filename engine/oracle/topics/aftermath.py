"""Losing control, a Saga's final chapter, and regenerating with a sequel."""

from engine.abilities import flow
from engine.abilities.aftermath import FinalChapterResolves, RegenerateThen, YouLoseControl
from engine.oracle.phrases import any_such, clause, objects, sentence
from engine.oracle.topics.events import plain_event

plain_event.add("you lose control of $", YouLoseControl, any_such)
plain_event.add("the final chapter ability of $ resolves", FinalChapterResolves, any_such)
sentence.add(
    "regenerate $ . when it regenerates this way , $",
    lambda what, then: RegenerateThen(what, flow.Reflexive(then)),
    objects,
    sentence,
)
sentence.add("regenerate $ . $ if it regenerates this way", RegenerateThen, objects, clause)
