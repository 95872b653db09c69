"""Runs split over xdist's workers or over shards."""

import shutil
import sys

import pytest

from support.sums import OFF, Gauge, adder, asked, files, number, sums, verdicts, write_sums, wrong_on
from toolconform.cli import main

XDIST = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "-p toolconform.plugin -p xdist.plugin"}


def test_workers_ask_each_case_once_and_replay_to_the_files_of_one_process(project, serve):
    gauge = Gauge()

    def model(seen):
        with gauge.holding(seen):
            gauge.wait_for(2)
        return wrong_on(5)(seen)

    write_sums(project, 6)
    server = serve(model, {"/version": {"version": "1.2"}})
    target = ("--provider", "vllm", "--base-url", server.url, "--model", "m")
    run = project.spawn(*target, *OFF, "--record", "-n", 2, **XDIST)
    assert "1 failed, 5 passed" in run.output
    assert gauge.most == 2
    assert sorted(each for each in asked(server) if each != 5) == [0, 1, 2, 3, 4]
    assert "vLLM 1.2" in (project.root / "reports/matrix.md").read_text()
    project.pytest("--replay", "--reports=alone")
    project.spawn("--replay", "--reports=dealt", "-d", "--tx", "2*popen", **XDIST)
    assert files(project.root / "reports") == files(project.root / "alone") == files(project.root / "dealt")


def test_workers_keep_a_local_server_to_its_concurrency_and_one_model_and_tell_of_a_dead_one(project, serve):
    gauge = Gauge()

    def model(seen):
        with gauge.holding(seen):
            gauge.wait_for(2, 0.3 if number(seen) == 0 else 0)
        return adder(seen)

    write_sums(project, 3)
    server, dead = serve(model), serve(adder)
    dead.close()
    project.write(
        "targets.yaml",
        f"""
        - {{provider: ollama, models: [a, b], base_url: '{server.root}'}}
        - {{provider: vllm, model: c, base_url: '{dead.root}'}}
        """,
    )
    run = project.spawn("--targets", "targets.yaml", *OFF, "-n", 2, **XDIST)
    assert "3 failed, 6 passed" in run.output
    assert [seen.body["model"] for seen in server.requests] == list("aaabbb")
    assert gauge.most == 1
    assert run.output.count("Cannot reach") == 1


def test_workers_name_an_id_that_two_files_share(project, serve):
    write_sums(project, 1)
    project.write("scenarios/again.yaml", sums(0))
    server = serve(adder)
    run = project.spawn(*server.arguments(), "-n", 1, **XDIST)
    assert run.code != 0
    assert "again.yaml" in run.output
    assert "INTERNALERROR" not in run.output
    assert server.requests == []


def test_shards_run_each_case_once_and_merge_into_the_report_of_one_run(project, serve):
    write_sums(project, 5)
    server = serve(adder)
    for shard in (1, 2, 3):
        arguments = (*server.arguments("a"), "--model", "b", *OFF, "--record", "--shard", f"{shard}/3")
        assert project.pytest(*arguments, f"--reports=shard-{shard}").code == 0
    assert sorted((seen.body["model"], number(seen)) for seen in server.requests) == [
        (model, each) for model in "ab" for each in range(5)
    ]
    assert main(["report", "shard-1", "shard-2", "shard-3"]) == 0
    project.pytest("--replay", "--reports=whole")
    assert files(project.root / "reports") == files(project.root / "whole")


def test_shards_are_equal_parts_of_what_is_selected(project, serve):
    write_sums(project, 4)
    project.pytest(*serve(adder).arguments(), *OFF, "-k", "s0 or s2", "--shard", "2/2")
    assert list(verdicts(project)) == ["s2"]


def test_workers_and_shards_report_a_missing_baseline_case_once_and_can_drop_it(project, serve):
    write_sums(project, 3)
    project.pytest(*serve(adder).arguments(), *OFF, "--record", "--update-baseline")
    write_sums(project, 2)
    assert sorted(project.pytest("--replay", "--shard", f"{shard}/2").code for shard in (1, 2)) == [0, 1]
    assert "1 failed, 2 passed" in project.spawn("--replay", "-n", 2, **XDIST).output
    assert project.spawn("--replay", "--update-baseline", "-n", 1, **XDIST).code == 0
    assert project.pytest("--replay").code == 0


@pytest.mark.skipif(sys.platform != "linux", reason="replay forks only on Linux")
@pytest.mark.parametrize("in_fork", ["pass", "os._exit(1)", "1 / 0", "return chr(0xD800)"])
def test_a_large_replay_forks_and_gives_the_same_files_even_if_a_process_fails(project, serve, in_fork):
    write_sums(project, 5)
    project.pytest(*serve(wrong_on(3)).arguments(), *OFF, "--record")
    recorded = project.results()
    shutil.rmtree("reports")
    conftest = f"""
        import os
        from toolconform.plugin import batches, items

        batches.CASES_FOR_A_PROCESS = batches._BATCH = 2
        os.sched_getaffinity = lambda _: range(2)
        pytests_own, play = os.getpid(), items.Case.play

        def noting_fork(case):
            if os.getpid() != pytests_own and case.scenario.id == "s2":
                open("forked", "w").close()
                {in_fork}
            return play(case)

        items.Case.play = noting_fork
    """
    project.write("conftest.py", conftest)
    assert "1 failed, 4 passed" in project.spawn("--replay", **XDIST).output
    assert (project.root / "forked").exists()
    assert project.results() == recorded


def recorded_sums(project, serve):
    write_sums(project, 5)
    project.pytest(*serve(wrong_on(3)).arguments(), *OFF, "--record")


def test_a_replay_that_spares_setup_and_teardown_reports_what_a_full_one_does(project, serve):
    recorded_sums(project, serve)
    spared, full = (project.pytest("--replay", "-v", "-rA", *more) for more in ((), ("--junitxml", "all.xml")))
    assert (spared.code, full.code) == (1, 1)
    lines = [[line for line in each.output.splitlines() if "::" in line] for each in (spared, full)]
    assert len(lines[0]) == 10
    assert lines[0] == lines[1]
    assert (project.root / "all.xml").read_text().count("<testcase ") == 5
    assert "1 failed" in project.pytest("--replay", "--lf").output
    assert "1 failed, 3 passed" in project.pytest("--replay", "-x").output


@pytest.mark.parametrize(
    ("hook", "counts"),
    [
        ("def pytest_runtest_setup(item): 's2' in item.name and pytest.skip()", "1 failed, 3 passed, 1 skipped"),
        ("def pytest_runtest_teardown(item): assert 's2' not in item.name", "error"),
        ("def pytest_itemcollected(item): 's3' in item.name and item.add_marker('xfail')", "4 passed, 1 xfailed"),
    ],
)
def test_a_replay_heeds_the_projects_hooks_and_marks_for_each_case(project, serve, hook, counts):
    recorded_sums(project, serve)
    project.write("conftest.py", f"import pytest\n{hook}\n")
    assert counts in project.pytest("--replay").output.splitlines()[-1]
