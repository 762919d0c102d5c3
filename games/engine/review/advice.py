"""The one thing most worth learning from a game."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from games.engine.review.verdicts import Grade, Ground


class Topic(StrEnum):
    FOLLOW_HITS = "follow-hits"
    CHOOSE_SIDES = "choose-sides"
    MIND_SPACING = "mind-spacing"
    CHECK_FIT = "check-fit"
    LEAVE_BORDER = "leave-border"
    SEEK_ROOM = "seek-room"


class Advice(NamedTuple):
    """`searches` is how many mistakes were of this kind."""

    topic: Topic
    searches: int


_TOPICS = {
    Ground.LEFT_HIT: Topic.FOLLOW_HITS,
    Ground.WRONG_SIDE: Topic.CHOOSE_SIDES,
    Ground.BESIDE_WRECK: Topic.MIND_SPACING,
    Ground.BESIDE_HIT: Topic.MIND_SPACING,
    Ground.NO_FIT: Topic.CHECK_FIT,
    Ground.NO_LAYOUT: Topic.CHECK_FIT,
    Ground.BORDER: Topic.LEAVE_BORDER,
    Ground.LESS_LIKELY: Topic.SEEK_ROOM,
}


def topic_of(grade: Grade) -> Topic | None:
    """The kind of mistake that a search was, if it was one."""
    return _TOPICS[grade.ground] if grade.verdict.is_mistake else None


def advice_from(grades: Iterable[Grade]) -> Advice | None:
    """The kind of mistake that lost the most accuracy, if there was any."""
    losses = defaultdict(list)
    for grade in grades:
        if kind := topic_of(grade):
            losses[kind].append(1 - grade.quality)
    topic = max(losses, key=lambda one: sum(losses[one]), default=None)
    return Advice(topic, len(losses[topic])) if topic else None
