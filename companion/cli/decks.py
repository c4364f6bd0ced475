import argparse
from typing import TYPE_CHECKING

from companion.cli.terminal import Subparsers, local_words, say, say_json, say_table
from companion.engine.errors import RefusalError
from companion.i18n import Words

if TYPE_CHECKING:
    from companion.zombicide.cards import Line


def add_to(subparsers: Subparsers) -> None:
    about = "look at the spawn decks"
    parser = subparsers.add_parser("decks", help=about, description=about)
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    listing = actions.add_parser("list", help="list the decks")
    listing.set_defaults(run=list_decks)
    showing = actions.add_parser("show", help="print one deck, card by card")
    showing.add_argument("id", metavar="ID", help="as given by `decks list`")
    showing.set_defaults(run=show_deck)
    for action in (listing, showing):
        action.add_argument("--json", action="store_true", help="print JSON instead of a table")


def list_decks(arguments: argparse.Namespace) -> None:
    from companion.content import library

    decks = {box: library().spawn_deck(box) for box in _boxes()}
    if arguments.json:
        listed = [
            {"id": box, "name": deck.name.model_dump(), "cards": len(deck.cards)}
            for box, deck in decks.items()
        ]
        say_json(listed, indent=2)
        return
    words = local_words()
    heading = [words(f"deck_table.{column}") for column in ("id", "name", "cards")]
    say_table([heading, *([box, words.of(deck.name), str(len(deck.cards))] for box, deck in decks.items())])


def show_deck(arguments: argparse.Namespace) -> None:
    from companion.content import library
    from companion.zombicide.cards import LEVELS

    if arguments.id not in _boxes():
        raise RefusalError("no_such_deck", id=arguments.id, ids=_boxes())
    deck = library().spawn_deck(arguments.id)
    if arguments.json:
        say_json(deck.model_dump(mode="json") | {"id": arguments.id}, indent=2)
        return
    words = local_words()
    names = {id: words.of(enemy.name) for id, enemy in deck.enemies.items()}
    plurals = {id: words.of(enemy.plural) for id, enemy in deck.enemies.items()}

    def cell(line: "Line | None", kind: str) -> str:
        if line is None:
            return "-"
        return plurals[line.enemy] if kind == "extra_activation" else f"{line.count} × {names[line.enemy]}"

    rows = [
        [
            *(words(f"deck_table.{column}") for column in ("card", "kind", "band", "horde")),
            *(words(f"level.{level}") for level in LEVELS),
        ]
    ]
    for card in deck.cards:
        rows.append(
            [
                str(card.number),
                _term(words, "deck_kind", card.kind),
                _term(words, "deck_band", card.band or ""),
                words("deck_table.yes") if card.horde else "",
                *(cell(card.line(level), card.kind) for level in LEVELS),
            ]
        )
    say(words("deck_table.title", name=deck.name, count=len(deck.cards)) + "\n")
    say_table(rows)


def _boxes() -> list[str]:
    from companion.games import BOXES

    return list(BOXES)


def _term(words: Words, section: str, id: str) -> str:
    return words(f"{section}.{id}") if words.has(f"{section}.{id}") else id
