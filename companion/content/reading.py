"""TOML to models, with errors that name the file, the card or key, and the cause."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from companion.engine.errors import RefusalError
from companion.engine.model import Model

M = TypeVar("M", bound=Model)

PACKAGE = Path(__file__).parent.parent


def folder(name: str) -> Path:
    """Inside the package when installed from a wheel, beside it in a checkout."""
    installed = PACKAGE / "data" / name
    return installed if installed.is_dir() else PACKAGE.parent / name


def read(model: type[M], path: Path) -> M:
    name = f"{path.parent.name}/{path.name}"
    try:
        text = path.read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise RefusalError("bad_file", file=name, cause=getattr(error, "strerror", "not UTF-8")) from None
    return from_toml(model, text, name)


def from_toml(model: type[M], text: str, name: str) -> M:
    try:
        written = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise RefusalError("bad_file", file=name, cause=str(error)) from None
    try:
        return model.model_validate(written)
    except ValidationError as error:
        causes = [
            ": ".join(
                filter(None, [_where(written, fault["loc"]), fault["msg"].removeprefix("Value error, ")])
            )
            for fault in error.errors()[:3]
        ]
        raise RefusalError("bad_file", file=name, cause="; ".join(causes)) from None


def _where(written: Any, location: tuple[int | str, ...]) -> str:
    """`cards.3.red` as `card 170.red`: a list position means nothing to someone reading the file."""
    parts: list[str] = []
    for step in location:
        if isinstance(step, int) and isinstance(written, list):
            written = written[step]
            number = written.get("number") if isinstance(written, dict) else None
            parts[-1] = f"{parts[-1]}[{step + 1}]" if number is None else f"card {number}"
        else:
            written = written.get(step, written) if isinstance(written, dict) else None
            parts.append(str(step))
    return ".".join(parts)
