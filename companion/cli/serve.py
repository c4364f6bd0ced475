import argparse
from ipaddress import IPv4Address

from companion.cli.terminal import Subparsers, add_data_dir

DEFAULT_PORT = 8550


def add_to(subparsers: Subparsers) -> None:
    about = "serve the app to a browser on this machine, and to phones at the table"
    parser = subparsers.add_parser("serve", help=about, description=about)
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s")
    parser.add_argument("--lan", action="store_true", help="share the open game with phones on this network")
    parser.add_argument(
        "--lan-address", type=_address, metavar="IP", help="which of this machine's addresses to share on"
    )
    add_data_dir(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from companion.hosting.server import serve

    serve(arguments.port, arguments.data_dir, arguments.lan, arguments.lan_address)


def _address(text: str) -> str:
    try:
        if not IPv4Address(text).is_unspecified:
            return text
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not one IPv4 address, such as 192.168.1.20")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use a whole number up to 65535")
    return int(text)
