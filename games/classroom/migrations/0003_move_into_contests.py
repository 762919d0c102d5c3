"""Move each class's rounds, pupils and games into a contest, under the numbers that they had.

A game that a match or a hunt was playing takes over that one's state, and the row goes.
"""

from secrets import token_hex
from typing import Any

from django.core.management.color import no_style
from django.db import migrations

from games.play import old_formats

Json = dict[str, Any]
LONGEST_BELL_SECONDS = 120 * 60
AS_HUNT = {"hunt": True, "turn_rule": "alternate", "setup_seconds": None, "prearranged": False}


def move_classes(apps: Any, editor: Any) -> None:
    for classroom in apps.get_model("classroom", "Classroom").objects.all():
        move_class(apps, classroom)
        drop_stand_ins(apps, classroom)
    models = [
        apps.get_model("rounds", name) for name in ("Round", "Device", "Entrant", "RoundGame")
    ]
    for statement in editor.connection.ops.sequence_reset_sql(no_style(), models):
        editor.execute(statement)


def move_class(apps: Any, classroom: Any) -> None:
    def create(model: str, **columns: Any) -> Any:
        return apps.get_model("rounds", model).objects.create(**columns)

    contest = create(
        "Contest",
        round_id=classroom.round_id,
        version=classroom.version,
        paused_at=classroom.paused_at,
    )
    for old in classroom.rounds.all():
        bell_at = classroom.bell_at if old.pk == classroom.round_id else None
        create(
            "Round",
            **same(old, "id number activity is_over"),
            contest=contest,
            settings=classroom.lesson,
            fleet=old.fleet and old.fleet.record,
            bell=bell_at and [LONGEST_BELL_SECONDS, bell_at.timestamp() - LONGEST_BELL_SECONDS],
        )
        for table in old.tables.select_related("one__desk", "two__desk", "match"):
            create(
                "RoundGame",
                **same(table, "id round_id kind is_practice one_id two_id version moved_at"),
                **same(table, "ending winner review_key"),
                stored_state=state_of(apps, classroom.lesson, table),
                stored_progress=table.tallies,
            )
    for desk in classroom.desks.select_related("table__one"):
        is_first = desk.table is None or (desk.table.one and desk.table.one.desk_id == desk.pk)
        columns = same(desk, "id browser practice_id seen_at free_until")
        create(
            "Device", **columns, contest=contest, game_id=desk.table_id, seat=1 if is_first else 2
        )
        for pupil in desk.pupils.all():
            create("Entrant", **same(pupil, "id name"), device_id=desk.pk)
    hiding, lesson = classroom.hiding or {}, classroom.lesson
    if "controls" in hiding:
        axes = {k: v for k, v in lesson["presentation"].items() if k != "points"}
        shown = axes | {"shades": False, "calls": False}
        rules = lesson["rules"] | AS_HUNT
        classroom.stored_state = old_formats.from_draft(rules, hiding["controls"], shown)
    classroom.contest, classroom.next_fleet = contest, hiding.get("record")
    classroom.save()


def same(row: Any, names: str) -> Json:
    return {name: getattr(row, name) for name in names.split()}


def state_of(apps: Any, lesson: Json, table: Any) -> Json:
    if not (state := running_state(apps, table) or closed_state(lesson, table)):
        return {}
    for seat, pupil in zip(state["seats"], (table.one, table.two), strict=True):
        if pupil:
            seat["switches"] = {"quick": pupil.desk.quick, "sound": pupil.desk.sound}
            if table.ending and "controls" in seat:
                seat["controls"]["side"] = pupil.desk.shown
    if (clock := state.get("clock")) and clock[1] is not None:
        # These games were given a time that left out the round's pauses.
        clock[1] += table.round.paused_for.total_seconds()
    return state


def running_state(apps: Any, table: Any) -> Json | None:
    if table.match:
        clock = table.match.stored_state["clock"] if table.match.setup_deadline else None
        return dict(table.match.stored_state, clock=clock, turn_seconds=None)
    if table.local:
        state = old_formats.from_local_game(table.local)
        if table.kind == "match":  # A latecomer has just taken the computer's place.
            state |= {"actions": [], "seats": [state["seats"][0], {}]}
        return state
    if table.kind == "hunt" and table.one and table.round.fleet_id:
        hunts = apps.get_model("hunt", "Hunt").objects.filter(target=table.round.fleet_id)
        for hunt in hunts.filter(browser=table.one.desk.token):
            return dict(hunt.stored_state, tips=[])
    return None


def closed_state(lesson: Json, table: Any) -> Json | None:
    if not (table.record and table.ending):
        return None
    return dict(
        table.record,
        version=2,
        presentation=lesson["presentation"],
        seed=token_hex(),
        seats=[{}, {"computer": lesson["level"] if table.kind == "computer" else None}],
        holder=1 if table.kind == "shared" else None,
    )


def drop_stand_ins(apps: Any, classroom: Any) -> None:
    tables = apps.get_model("classroom", "Table").objects.filter(round__classroom=classroom)
    apps.get_model("online", "Match").objects.filter(pk__in=tables.values("match")).delete()
    fleets = apps.get_model("hunt", "HiddenFleet").objects
    doomed = list(classroom.rounds.exclude(fleet=None).values_list("fleet", flat=True))
    classroom.rounds.update(fleet=None)
    fleets.filter(pk__in=doomed).delete()
    copies = apps.get_model("review", "FinishedGame").objects
    copies.filter(browser__in=classroom.desks.values("token"), player=None).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0002_columns_for_a_contest"),
        ("hunt", "0003_fill_in_states"),
        ("online", "0008_fill_in_states"),
        ("review", "0005_columns_for_one_copy"),
    ]

    operations = [migrations.RunPython(move_classes)]
