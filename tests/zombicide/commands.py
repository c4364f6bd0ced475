"""Hypothesis strategies for every command. Names and ids come from small pools, so most of them hit."""

from hypothesis import strategies as st

from companion import games
from companion.content import library
from companion.zombicide.cards import LEVELS
from tests.zombicide.gear_commands import GEAR_COMMANDS
from tests.zombicide.noise_commands import NOISE_COMMANDS

TEAM = ["Asim", "Megan", "Żaneta"]

names = st.sampled_from([*TEAM, "asim", "Rolf"])
zones = st.integers(1, 8).map("z{}".format)
colours = st.sampled_from(["red", "blue", "green", "purple", "necromancer"])
labels = st.sampled_from(["", "Gate", "Młyn {north}"])
hours = st.none() | st.sampled_from([0, 6, 18, 23])
paces = st.sampled_from(["all_zones", "card_by_card"])
enemies = st.sampled_from(["orc_walker", "orc_fatty", "orc_runner", "walker", "worker", "dragon"])
flags = st.booleans()
mission_ids = st.sampled_from(["red", "blue", "green", "purple", "exit"])
weapons = st.sampled_from(["axe", "katana", "molotov", "heavy_shotgun", "torch", "trebuchet_grapeshot"])
purposes = st.sampled_from(["attack", "armour", "door", "hedge"])
skills = st.sampled_from(["lucky", "six_adds_die:combat", "all_out:plus_die:melee", "hoard", "Własna"])


def fields(optional=None, /, **required):
    return st.fixed_dictionaries(required, optional=optional or {})


COMMANDS = {
    "draw": fields({"building": flags}),
    "spawn": fields({"building": flags}),
    "close_building": fields(),
    "ran_out": fields({"dealt": st.integers(0, 3), "enemy": enemies}),
    "horde": fields(enemy=enemies, amount=st.integers(-3, 3)),
    "necromancer": fields(
        {"which": st.integers(1, 2), "remove": zones}, fate=st.sampled_from(["escaped", "killed", "entered"])
    ),
    "token_limit": fields(limit=st.integers(1, 7)),
    "add_zone": fields({"colour": colours, "name": labels, "active": flags, "after": zones}),
    "zone": fields({"name": labels, "active": flags, "position": st.integers(1, 6)}, zone=zones),
    "remove_zone": fields(zone=zones),
    "xp": fields(survivor=names, amount=st.sampled_from([-20, -1, 0, 1, 7, 19, 43])),
    "level": fields(level=st.sampled_from([None, *LEVELS])),
    "add_survivor": fields(survivor=names),
    "remove_survivor": fields(survivor=names),
    "rename": fields(survivor=names, name=names),
    "state": fields(
        survivor=names, state=st.sampled_from(["active", "knocked_out", "rescued", "dead", "exited"])
    ),
    "end_round": fields(),
    "round": fields(round=st.integers(1, 9)),
    "first_player": fields(name=names),
    "players": fields(names=st.lists(names, max_size=3)),
    "clock": fields(hour=hours),
    "options": fields(
        options=fields(
            {"pace": paces, "xp": flags, "ultrared": flags, "physical_deck": flags, "count_dormant": flags}
        )
    ),
    "dismiss": fields(notice=st.integers(1, 12)),
    "play_on": fields(),
    "finish": fields(result=st.sampled_from([None, "won", "lost"])),
    "roll": fields(
        {"survivor": names, "weapon": weapons, "all_out": st.integers(0, 3), "purpose": purposes}
        | dict.fromkeys(["pair", "ranged", "dark", "friends", "concentrated", "at_horde"], flags),
        dice=st.integers(1, 4),
        accuracy=st.integers(1, 6),
    ),
    "reroll": fields(),
    "extra_dice": fields(),
    "kills": fields(xp=st.integers(0, 5)),
    "mend": fields({"discard": st.integers(1, 20)}),
    "wound": fields(survivor=names, amount=st.integers(-2, 3)),
    **dict.fromkeys(["pick_skill", "add_skill", "drop_skill"], fields(survivor=names, skill=skills)),
    **dict.fromkeys(["objective", "action"], fields({"survivor": names, "take_back": flags}, id=mission_ids)),
    "goal": fields({"ticked": flags}, id=mission_ids),
    "counter": fields(id=mission_ids, amount=st.integers(-3, 3)),
    "set_up": fields({"step": st.integers(0, 3)}),
    "answer": fields({"choice": zones | mission_ids}, question=st.integers(1, 20)),
    **dict.fromkeys(["knock_out", "rescue"], fields(survivor=names)),
    **dict.fromkeys(["milestone", "drop_reward", "borrow_skill"], fields({"skill": skills}, survivor=names)),
    **dict.fromkeys(["cxp", "bonus_action"], fields(survivor=names, amount=st.integers(-2, 5))),
    **dict.fromkeys(["close_mission", "replay_mission", "roll_keeps"], fields()),
    "reached": fields({"reached": flags}, survivor=names, level=st.sampled_from(["orange", "red"])),
    "achievement": fields({"survivor": names, "earned": flags}, name=st.sampled_from(["Kret", "<b>"])),
    "sheet": fields(
        {"notes": labels, "kept": st.lists(weapons, max_size=2), "dead": flags, "resting": flags},
        survivor=names,
    ),
    "new_sheet": fields({"succeeds": names}, survivor=names),
    "debrief": fields(page=st.sampled_from([None, 1, 2, 3])),
    "keep": fields({"kept": flags}, card=st.integers(0, 2)),
    "add_keep": fields(survivor=names, item=weapons),
    "next_game": fields(zones=st.integers(1, 3)),
    "record_mission": fields(
        {"replaces": st.integers(0, 1)}, mission=st.integers(1, 11), result=st.sampled_from(["won", "lost"])
    ),
    "forget_mission": fields(line=st.integers(0, 1)),
    "campaign": fields({"name": labels, "mission": st.integers(1, 12)}),
    **dict.fromkeys(["add_card", "remove_card"], fields(card=st.sampled_from([1, 47, 137, 170, 351]))),
    "put_back": fields({"on_top": flags}, card=st.sampled_from([1, 47, 170, 207])),
    "reshuffle": fields(),
    **GEAR_COMMANDS,
    **NOISE_COMMANDS,
}
"""The fields of each command, by `do`. A command without an entry is simply not played."""


def command(do):
    return COMMANDS[do].map(lambda given: {"do": do, **given})


def known_to(box):
    return [do for do in COMMANDS if any(do in rule.commands for rule in games.BOXES[box].mechanics)]


def commands(box):
    """Any command of this box. Most deal cards, and special cards come up more often than in a deck."""
    cards = library().spawn_deck(box).cards
    numbers = st.sampled_from(
        [card.number for card in cards if card.kind != "spawn"] + [cards[0].number, 999]
    )
    printed = fields({"building": flags}, do=st.just("draw"), card=numbers)
    anything = st.sampled_from(known_to(box)).flatmap(command)
    usual = st.sampled_from(["spawn", "spawn", "draw", "end_round", "ran_out"]).flatmap(command)
    return st.one_of(usual, anything, printed)


def garbled(box):
    """A command with one field replaced by a value of any type."""
    junk = st.sampled_from([None, True, -1, 0, 10**30, 1.5, "", " ", "x" * 300, [], [None], {}, {"do": 1}])
    return (
        st.sampled_from(known_to(box))
        .flatmap(command)
        .flatmap(
            lambda good: st.builds(
                lambda key, value: {**good, key: value}, st.sampled_from([*good, "typo"]), junk
            )
        )
    )


def new_games(box):
    bands = library().spawn_deck(box).bands
    optional = {
        "survivors": st.just(TEAM),
        "dormant": st.lists(st.sampled_from(games.BOXES[box].colours), max_size=2),
        "hour": hours,
        "team_size": st.integers(6, 9),
        "ultrared": flags,
        "track": st.just(["wounds", "gear", "dice", "noise"]),
        "equipment": st.sampled_from(games.BOXES[box].sets),
    }
    sets = games.BOXES[box].sets
    optional["mission"] = st.sampled_from([one for one in library().mission_ids() if one.startswith(sets)])
    if bands:
        optional["bands"] = st.lists(st.sampled_from(bands), min_size=1, unique=True)
    return fields(
        optional,
        do=st.just("new"),
        box=st.just(box),
        zones=st.integers(0, 6),
        seed=st.integers(0, 99).map(str),
    )
