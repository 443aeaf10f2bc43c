"""Making runs, and reading their configuration and state."""

from pydantic import BaseModel

from mirofish_core.simulation.schema import RunConfig, RunState
from mirofish_core.workspace.files import read_model, write_model
from mirofish_core.workspace.project import Run


class _Named(BaseModel):
    name: str = ""


def create_run(run: Run, config: RunConfig) -> None:
    write_model(run.config_path, config)


def load_config(run: Run) -> RunConfig:
    return read_model(run.config_path, RunConfig)


def load_name(run: Run) -> str:
    """Without building the world that the configuration also holds."""
    return read_model(run.config_path, _Named).name


def load_state(run: Run) -> RunState:
    return read_model(run.state_path, RunState) if run.state_path.exists() else RunState()


def save_state(run: Run, state: RunState) -> None:
    write_model(run.state_path, state)
