import argparse

from companion.cli.terminal import Subparsers, folder_named, local_words, say


def add_to(subparsers: Subparsers) -> None:
    about = "write the app as a static site that a phone can install and use offline"
    parser = subparsers.add_parser("site", help=about, description=about)
    parser.add_argument(
        "out", type=folder_named, metavar="OUT", help="a new or empty folder, or an earlier site"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from companion.hosting.site.build import build

    size = build(arguments.out)
    t = local_words()
    say(t("site.written", folder=str(arguments.out), megabytes=round(size / 1e6)))
