"""Where the app's files are, and whom it serves."""

from dataclasses import dataclass, field
from pathlib import Path

from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import load_settings

SHORTEST_PASSWORD = 10


@dataclass(frozen=True)
class Access:
    """`shared` is the name by which other computers reach the app, or empty if they may not."""

    shared: str
    password: str = field(repr=False)

    @property
    def hosts(self) -> list[str]:
        return ["localhost", "127.0.0.1", *filter(None, [self.shared])]


def access() -> Access:
    settings = load_settings()
    allowed = Access(settings.mirofish_serve_host, settings.mirofish_password.get_secret_value())
    if allowed.shared and len(allowed.password) < SHORTEST_PASSWORD:
        raise UserError(
            "Serving the app to others needs a sign-in: "
            f"set MIROFISH_PASSWORD to at least {SHORTEST_PASSWORD} characters."
        )
    return allowed


def app_folder() -> Path:
    """The folder of `app.py` and the examples: beside the package, or in the wheel's second one."""
    root = Path(__file__).resolve().parents[2]
    return root / "mirofish_app" if (root / "mirofish_app").is_dir() else root
