"""Who sits in which game. Each change is made under the contest's lock."""

from collections.abc import Container, Iterable
from datetime import datetime, timedelta
from random import Random

from games.engine.rules import Seat
from games.news.announcing import announce
from games.rounds import games
from games.rounds.models import Activity, Contest, Device, Entrant, Round, RoundGame, game_topic
from games.rounds.pairing import pair_off
from games.rounds.standings import Standings

# Nobody is paired with a device that has gone. If it comes back, it is seated as a latecomer.
ABSENT_AFTER = timedelta(minutes=5)
ASLEEP_FOR = timedelta(hours=2)
# Avoiding every earlier opponent would take longer with each round, and soon be impossible.
ROUNDS_WITHOUT_A_REPEAT = 10
RESULT_STAYS = timedelta(seconds=8)


def present(contest: Contest, now: datetime) -> list[Device]:
    """If no device is asking, those that were here lately have gone to sleep, and all count."""
    lately = list(contest.devices.filter(seen_at__gt=now - ASLEEP_FOR).prefetch_related("entrants"))
    return [device for device in lately if device.was_seen_within(ABSENT_AFTER, now)] or lately


def is_settled(at: Round) -> bool:
    endings = set(at.games.filter(is_practice=False).values_list("ending", flat=True))
    return bool(endings) and "" not in endings


def seat_everyone(contest: Contest, at: Round, devices: list[Device], now: datetime) -> None:
    contest.devices.update(game=None)
    if at.activity == Activity.MATCHES:
        new = _paired(contest, at, [device.entrants.all()[0] for device in devices], now)
    else:
        new = [_own_game(at, device, now) for device in devices]
    _seat(RoundGame.objects.bulk_create(new))


def seat_after_results(contest: Contest, new: list[RoundGame], now: datetime) -> None:
    """Seat the entrants of new games, but let those whose last has only just ended see how."""
    entrants = [key for game in new for key in game.entrant_ids.values()]
    devices = contest.devices.filter(entrants__in=entrants, game__moved_at__gt=now - RESULT_STAYS)
    staying = set(devices.values_list("pk", flat=True))
    _seat(new, apart_from=staying)
    Device.objects.filter(pk__in=staying).update(stays_until=now + RESULT_STAYS)
    announce(contest.topic, to_own_page=True)


def go_on(device: Device, after: int) -> None:
    """Seat a device that has stayed at the end of the game `after` in its latest game."""
    for entrant in device.entrants.all():
        if latest := RoundGame.objects.filter(RoundGame.played_by(entrant)).last():
            announce(game_topic(after), to_own_page=True)
            device.change(game=latest, seat=latest.seat_of(entrant.pk), stays_until=None)


def seat_latecomer(contest: Contest, device: Device, now: datetime) -> None:
    """They play the odd one out, if that one is still placing a fleet, or else on their own."""
    running = contest.running_round
    if not (running and contest.devices.filter(pk=device.pk, game=None).exists()):
        return
    # Once everybody has hunted the one fleet, it may have been shown to the room.
    is_too_late = running.fleet is not None and not running.open_until and is_settled(running)
    game = _own_game(running, device, now, is_practice=is_too_late)
    is_paired = running.activity == Activity.MATCHES and not running.open_until
    if is_paired and (odd := _odd_one_out(running, now)):
        placed = odd.state[Seat.ONE] if odd.stored_state else None
        odd.kind, odd.two, odd.version = RoundGame.Kind.MATCH, game.one, odd.version + 1
        state = games.first_state(odd, running, now)
        # The ships stay where they were put.
        games.store(
            odd, state.with_seat(Seat.ONE, controls=placed.controls) if placed else state, now
        )
        announce(game_topic(odd.pk))
        game = odd
    game.save()
    _seat([game])


def begin_practice(contest: Contest, device: Device, after: int, now: datetime) -> None:
    """Give a game that does not count to a device whose game, numbered `after`, is over."""
    running, device = contest.running_round, Device.objects.filter(pk=device.pk).first() or device
    is_over = RoundGame.objects.filter(pk=after).exclude(ending="").exists()
    if running and is_over and device.current_game_id == after:
        game = _own_game(running, device, now, is_practice=True)
        game.save()
        games.store(game, games.first_state(game, running, now), now)
        running.games.filter(pk=device.practice_id or 0).delete()
        device.change(practice=game)


def part_pairs(contest: Contest) -> None:
    """Give the second of each pair a place of their own, which nobody has yet."""
    for device in contest.devices.prefetch_related("entrants"):
        for partner in list(device.entrants.all())[1:]:
            partner.device = contest.devices.create()
            partner.save(update_fields=["device"])


def remove(contest: Contest, entrant: Entrant) -> None:
    """Their opponent wins or, if there has been no search, is free to be seated afresh."""
    for game in RoundGame.objects.filter(RoundGame.played_by(entrant)).select_for_update():
        if game.ending:
            continue
        if game.has_searches and len(game.entrant_ids) == 2 and not game.is_practice:
            stayer = Seat.TWO if game.one_id == entrant.pk else Seat.ONE
            game.cut_short(RoundGame.Ending.LEFT, stayer)
            game.save()
        else:
            game.delete()
    device = Device.objects.filter(pk=entrant.device_id)
    entrant.delete()
    RoundGame.objects.filter(round__contest=contest, one=None, two=None).delete()
    device.filter(entrants=None).delete()
    contest.publish()


def _odd_one_out(at: Round, now: datetime) -> RoundGame | None:
    alone = at.games.filter(
        kind=RoundGame.Kind.COMPUTER,
        is_practice=False,
        ending="",
        one__device__seen_at__gt=now - ABSENT_AFTER,
    )
    locked = alone.select_for_update(of=["self"])
    return next((game for game in locked if game.progress(Seat.ONE).is_placing), None)


def _own_game(at: Round, device: Device, now: datetime, *, is_practice: bool = False) -> RoundGame:
    one, *partner = device.entrants.all()
    game = RoundGame(
        round=at, kind=RoundGame.Kind.COMPUTER, one=one, is_practice=is_practice, moved_at=now
    )
    if partner:
        game.kind, game.two = RoundGame.Kind.SHARED, partner[0]
    elif at.activity == Activity.HUNT and not is_practice:
        game.kind = RoundGame.Kind.HUNT
    return game


def _paired(contest: Contest, at: Round, entrants: list[Entrant], now: datetime) -> list[RoundGame]:
    standings, rng = Standings(contest, latest_only=True), Random()
    by_key = {entrant.pk: entrant for entrant in entrants}
    # Equal scores meet by lot.
    ranked = sorted(by_key, key=lambda key: (-standings.by_entrant[key].points, rng.random()))
    recent = RoundGame.objects.filter(
        round__contest=contest,
        round__number__gte=at.number - ROUNDS_WITHOUT_A_REPEAT,
        round__open_until=None,
    )
    earlier = [
        (one, two)
        for one, two, kind in recent.values_list("one", "two", "kind")
        if one and (two or kind == RoundGame.Kind.COMPUTER)
    ]
    new = []
    for key, other in pair_off(ranked, earlier):
        game = RoundGame(round=at, kind=RoundGame.Kind.COMPUTER, one=by_key[key], moved_at=now)
        if other:
            game.kind = RoundGame.Kind.MATCH
            game.one, game.two = rng.sample([by_key[key], by_key[other]], 2)
        new.append(game)
    return new


def _seat(new: Iterable[RoundGame], apart_from: Container[int] = ()) -> None:
    # A pair's device comes twice, and keeps the first seat.
    devices = {
        entrant.device_id: Device(pk=entrant.device_id, game=game, seat=seat)
        for game in new
        for seat in reversed(Seat)
        if (entrant := game.entrant_in(seat)) and entrant.device_id not in apart_from
    }
    Device.objects.bulk_update(devices.values(), ["game", "seat", "stays_until"])
