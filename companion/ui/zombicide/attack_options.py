"""The facts about a roll that only the players can see. Each is offered only where it can matter."""

from collections.abc import Callable

import flet as ft

from companion.ui.kit.buttons import bind, chip, choice, stepper
from companion.ui.kit.pieces import Controls, flow, note
from companion.ui.session import Session
from companion.ui.zombicide.scene import box_of, game_of
from companion.ui.zombicide.skill_picker import skill_file
from companion.zombicide.abilities import abilities, skills_of
from companion.zombicide.arms import area_of, attack_of, can_pair, shared_skills
from companion.zombicide.dice import MOST_DICE
from companion.zombicide.planning import Wish
from companion.zombicide.skill import skill_name
from companion.zombicide.survivor import Survivor

Change = Callable[..., None]


def _count(
    app: Session,
    label: str,
    wish: Wish,
    fact: str,
    change: Change,
    least: int,
    most: int = MOST_DICE,
    unit: str = "",
) -> ft.Control:
    value = getattr(wish, fact) or 0
    return stepper(
        app.t(label),
        f"{value}{unit}",
        lambda by: change(**{fact: value + by}),
        down=value > least,
        up=value < most,
    )


def numbers(app: Session, survivor: Survivor | None, wish: Wish, change: Change) -> Controls:
    """Where no card supplies them."""
    t = app.t
    if wish.purpose == "hedge":
        return [note(t("attack.hedge_hint"))]
    if wish.purpose == "armour":
        values: dict[int | None, str] = {None: t("attack.own_armour")} | {
            value: f"{value}+" for value in (3, 4, 5)
        }
        return [
            _count(app, "attack.attacks_taken", wish, "dice", change, 1),
            choice(values, wish.accuracy, lambda value: change(accuracy=value)),
            None
            if game_of(app).options.gear
            else flow([chip(t("attack.with_shield"), wish.ammo, bind(change, ammo=not wish.ammo))]),
            note(t("attack.armour_hint")),
        ]
    if wish.weapon:
        return []
    attack = wish.purpose == "attack"
    return [
        _count(app, "attack.dice", wish, "dice", change, 1),
        _count(app, "attack.accuracy", wish, "accuracy", change, 2, 6, "+"),
        _count(app, "attack.damage", wish, "damage", change, 1, 9) if attack and survivor else None,
        _count(app, "attack.all_out_dice", wish, "all_out", change, 0)
        if attack and box_of(app).has("all_out")
        else None,
    ]


def circumstances(app: Session, survivor: Survivor | None, wish: Wish, change: Change) -> Controls:
    t, game, box = app.t, game_of(app), box_of(app)
    item = game.items.get(wish.weapon or "")
    if wish.purpose != "attack" or (item and area_of(item)):
        return []
    attack = attack_of(item, wish.mode) if item else None
    mode = attack.mode if attack else "ranged" if wish.ranged else "melee"
    siege, handheld = bool(item and item.kind == "siege"), bool(item and item.kind == "weapon")
    effects = {one.effect for one in abilities(game, skills_of(survivor))} if survivor and handheld else set()
    shoots = mode != "melee" and not siege
    offered = {
        "ranged": item is None,
        "pair": bool(item and can_pair(game, survivor, item, mode)),
        "lit": shoots and (game.night or wish.dark),
        "concentrated": "concentrated" in box.attack_options,
        "friends": mode != "melee" and not wish.at_horde,
        "dark": shoots and "dark" in box.attack_options,
        "own_zone": shoots and "point_blank" in effects,
        "sighted": siege and not wish.at_horde,
        "at_horde": siege and box.has("horde"),
        "ammo": not game.options.gear
        and any(item and item.ammo and other.rerolls == item.ammo for other in game.items.values()),
        "double": "double_all_out" in effects,
        "new_streak": bool(effects & {"escalation", "battle_rage"}),
    }
    chips = [
        chip(t(f"wish.{fact}"), getattr(wish, fact), bind(change, **{fact: not getattr(wish, fact)}))
        for fact, on in offered.items()
        if on
    ]
    for ref in shared_skills(game) if survivor and handheld else ():
        shared = (
            tuple(other for other in wish.shared if other != ref)
            if ref in wish.shared
            else (*wish.shared, ref)
        )
        chips.append(
            chip(t.of(skill_name(ref, skill_file(app))), ref in wish.shared, bind(change, shared=shared))
        )
    by_zone = (
        _count(app, "attack.in_zone", wish, "in_zone", change, 0)
        if f"dice_from_zone_{mode}" in effects
        else None
    )
    return [flow(chips) if chips else None, by_zone]
