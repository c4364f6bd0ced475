"""Hypothesis strategies for the gear commands, with ids from pools that all four boxes share in part."""

from hypothesis import strategies as st

names = st.sampled_from(["Asim", "Megan", "Żaneta", "asim", "Rolf"])
held = st.integers(1, 16)
decks = st.sampled_from(["equipment", "starting", "vault", "epic", "prototype", "oxygen", "secret_service"])
items = st.sampled_from(
    ["aaahh", "apples", "battery", "hand_crossbow", "own_1", "sawed_off", "smg", "torch", "water"]
)
numbers = st.none() | st.integers(1, 6)


def _fields(optional=None, /, **required):
    return st.fixed_dictionaries(required, optional=optional or {})


attacks = _fields(
    mode=st.sampled_from(["melee", "ranged"]),
    range_min=numbers,
    range_max=numbers,
    dice=numbers,
    accuracy=numbers,
    damage=numbers,
)
cards = _fields(
    {"attacks": st.lists(attacks, max_size=1), "attaches": st.booleans(), "reload": st.booleans()},
    id=items,
    name=st.just({"en": "Rake", "pl": "Grabie"}),
)

GEAR_COMMANDS = {
    "search": _fields({"deck": decks}, survivor=names),
    "draw_item": _fields(survivor=names, deck=decks),
    "add_item": _fields(survivor=names, item=items),
    "move_item": _fields(
        {"swap": held}, survivor=names, held=held, slot=st.sampled_from(["hand", "body", "backpack"])
    ),
    "attach": _fields(survivor=names, held=held, weapon=st.none() | held),
    "trade": _fields(survivor=names, held=held, to=names),
    "discard": _fields(survivor=names, held=held),
    "use_item": _fields(survivor=names, held=held),
    "reload": _fields({"loaded": st.booleans()}, survivor=names, held=held),
    "item": _fields(item=cards),
}
