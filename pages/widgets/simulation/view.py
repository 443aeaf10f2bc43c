"""The open run, as the parts of the Simulation page share it."""

from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from mirofish_core.jobs.job import Job
from mirofish_core.pipeline.simulation import Branch, Simulate
from mirofish_core.simulation.runs import load_config
from mirofish_core.simulation.schema import ENGINE_VERSION, Curves, RunConfig
from mirofish_core.simulation.tail import CurveTail
from mirofish_core.workspace.project import Project, Run


@dataclass(frozen=True)
class RunView:
    """`live` means that the project's job is playing this run now."""

    run: Run
    config: RunConfig
    live: bool

    @classmethod
    def of(cls, run: Run, under_way: Run | None) -> "RunView":
        return cls(run, _config(str(run.folder)), run == under_way)

    @property
    def is_older(self) -> bool:
        """Whether an earlier engine made it, so that it can only be read or run afresh."""
        return self.config.engine == "native" and self.config.engine_version != ENGINE_VERSION

    def curves(self) -> Curves:
        return self._tailed(self.run, "run_tails")

    def parent_curves(self) -> Curves:
        """Empty unless this is a branch."""
        parent = self.run.project.run(self.config.parent) if self.config.parent else None
        return (
            self._tailed(parent, "parent_tails") if parent and parent.config_path.exists() else {}
        )

    def _tailed(self, run: Run, key: str) -> Curves:
        """The rounds that every platform has ended. Only what is new in the logs is read."""
        if key not in st.session_state or st.session_state[key][0] != run:
            platforms = self.config.world.platforms
            st.session_state[key] = run, {p: CurveTail(run.actions_path(p)) for p in platforms}
        curves = {platform: tail.read() for platform, tail in st.session_state[key][1].items()}
        ended = min(map(len, curves.values()))
        return {platform: rounds[:ended] for platform, rounds in curves.items()}


def run_under_way(project: Project) -> Run | None:
    """The run that the project's job is playing, or has yet to reach."""
    status = Job(project).status()
    if status and status.state == "running":
        for call in status.calls[len(status.results) :]:
            if call.title in (Simulate.title, Branch.title):
                return project.run(str(call.params["run_id"]))
    return None


@st.cache_resource(max_entries=8, show_spinner=False)
def _config(folder: str) -> RunConfig:
    return load_config(Run(Path(folder)))
