import io
import json
import time

import pandas as pd
import psutil
import pytest

from mirofish_core.analysis import executors
from mirofish_core.analysis.options_file import options_yaml
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.api import comparison as api
from mirofish_core.jobs.job import Job
from mirofish_core.jobs.processes import Identity
from mirofish_core.pipeline.task import start_job
from mirofish_core.workspace.errors import UserError
from tests.support.browser import free_port
from tests.support.cluster import running_cluster
from tests.support.commands import invoke
from tests.support.comparisons import CONCEDE, NOTHING, SCOLD, sample_comparison
from tests.support.runs import finished_run
from tests.support.worlds import sample_world, statement


@pytest.fixture
def options(tmp_path):
    path = tmp_path / "options.yaml"
    path.write_text(options_yaml([NOTHING, CONCEDE, SCOLD]), encoding="utf-8")
    return path


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_export_prints_cascades_as_plain_csv(project):
    run = finished_run(project, sample_world(crowd=500, hours=4))
    printed = invoke("export", run.id, "cascades", "--platform", "twitter").stdout
    assert printed.startswith("cascade_id,node,parent,minutes\n0,0,-1,0\n")
    table = pd.read_csv(io.StringIO(printed))
    log = map(json.loads, run.actions_path("twitter").read_text("utf-8").splitlines())
    assert len(table) == sum("post_id" in line for line in log)
    assert (table["parent"] < table["node"]).all()
    assert table.groupby("cascade_id")["minutes"].is_monotonic_increasing.all()
    both = pd.read_csv(io.StringIO(invoke("export", run.id, "cascades").stdout))
    assert len(both) > len(table)
    assert not both.duplicated(["cascade_id", "node"]).any()


def test_exported_posts_are_marked_as_simulated_and_hold_no_formula(project, tmp_path):
    world = sample_world(crowd=100, hours=2, events=[statement(hour=0, text="=1+1")])
    run = finished_run(project, world)
    assert ",'=1+1," in invoke("export", run.id, "posts").stdout
    invoke("export", run.id, "posts", "-o", tmp_path / "posts.xlsx")
    assert "=1+1" in set(pd.read_excel(tmp_path / "posts.xlsx")["simulated_text"])
    curves = json.loads(invoke("export", run.id, "curves", "--json").stdout)
    assert [row["platform"] for row in curves[::3]] == ["twitter", "reddit", "both"]


def test_a_saved_comparison_is_listed_judged_again_and_exported(project, tmp_path):
    saved = sample_comparison(project, speech="recorded")
    assert saved.id in invoke("comparisons", project.id).stdout
    shown = invoke("comparisons", project.id, saved.id, "--margin", 3, "-o", "effects.csv").stdout
    assert shown.startswith("Too close to call")
    assert "intervals leave out" in shown
    assert pd.read_csv(tmp_path / "effects.csv")["effect"][1] == pytest.approx(2)


def test_the_cost_is_told_before_anything_is_spent(model, built, options):
    told = invoke("compare", built.id, options, "--estimate").stdout
    assert all(part in told for part in ("Scold: Hour 1, Elena Ruiz", "60 runs", "tokens"))
    assert (model.requests, Job(built).status()) == ([], None)


def test_a_mistake_in_the_file_is_one_message_and_starts_nothing(built, options):
    options.write_text(options.read_text("utf-8").replace("Elena Ruiz", "Elena"), "utf-8")
    result = invoke("compare", built.id, options)
    assert (result.exit_code, result.stdout, Job(built).status()) == (1, "", None)
    assert "Option “Concede”: event 1: “Elena” is not in the cast" in result.stderr


@pytest.mark.slow
def test_compare_keeps_its_contract_and_a_repeat_can_be_read(built, options):
    result = json.loads(
        invoke("compare", built.id, options, "--repeats", 6, "--crowd", 4000, "--json").stdout
    )
    assert [option["name"] for option in result["options"]] == ["Say nothing", "Concede", "Scold"]
    assert all(option["low"] <= option["effect"] <= option["high"] for option in result["options"])
    assert (result["options"][0]["effect"], result["winner"]) == (0, "Concede")
    run = json.loads(invoke("replay", built.id, result["id"], "Scold", 3, "--json").stdout)["run"]
    assert "Stop whining." in invoke("export", run, "posts").stdout


@pytest.mark.slow
def test_a_killed_comparison_leaves_no_process_and_resumes_to_the_same_figures(built, compare):
    task = api.comparison_task([NOTHING, CONCEDE], repeats=15)
    folder = ComparisonFolder.of(built, task.comparison_id)
    start_job(built, task)
    wait_until(folder.trace_path("0-2").exists)
    worker = psutil.Process(json.loads((built.work / "worker.json").read_text())["process"]["pid"])
    pool = [Identity.of(child.pid) for child in worker.children()]
    worker.kill()
    wait_until(lambda: not any(process.find() for process in pool))
    assert pool and not folder.result_path.exists()
    kept = folder.trace_path("0-2").stat().st_mtime_ns
    resumed = json.loads(invoke("resume", built.id, "--json").stdout)
    assert (resumed["comparison"], resumed["run"], len(resumed["options"])) == (folder.id, None, 2)
    assert folder.result().options == compare([NOTHING, CONCEDE], repeats=15).options
    assert folder.trace_path("0-2").stat().st_mtime_ns == kept


@pytest.mark.slow
def test_dask_workers_give_the_local_figures_with_no_key_model_or_folder(model, built):
    distributed = pytest.importorskip("distributed")
    local = api.compare(built.id, [NOTHING, CONCEDE], repeats=6)
    calls = len(model.requests)
    with running_cluster() as address, distributed.Client(address) as client:
        client.wait_for_workers(2)
        remote = api.compare(built.id, [NOTHING, CONCEDE], repeats=6, dask=address)
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
        modules = client.run(lambda: set(__import__("sys").modules))
    assert remote.options == local.options
    assert sum(done.values()) >= 6 and min(done.values()) > 0
    assert not any({"torch", "aiohttp"} & loaded for loaded in modules.values())
    assert len(model.requests) == calls


@pytest.mark.slow
def test_a_cluster_that_cannot_work_gives_one_message(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(executors, "CLUSTER_TIMEOUT", 2)
    with running_cluster(workers=0) as empty:
        for address, message in (
            (f"tcp://127.0.0.1:{free_port()}", "No Dask scheduler answers"),
            (empty, "has no workers"),
        ):
            with pytest.raises(UserError, match=message), executors.dask_cluster(address):
                pass


@pytest.mark.slow
def test_a_cluster_without_mirofish_is_told_apart(monkeypatch, tmp_path):
    pytest.importorskip("distributed")
    (tmp_path / "mirofish_core.py").touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with (
        running_cluster(workers=1) as address,
        pytest.raises(UserError, match="Install that version on its scheduler"),
        executors.dask_cluster(address),
    ):
        pass
