import argparse

from companion.cli.terminal import Subparsers, add_data_dir

DEFAULT_PORT = 8550


def add_to(subparsers: Subparsers) -> None:
    about = "serve the app to a browser on this machine"
    parser = subparsers.add_parser("serve", help=about, description=about)
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s")
    add_data_dir(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from companion.hosting.server import serve

    serve(arguments.port, arguments.data_dir)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use a whole number up to 65535")
    return int(text)
