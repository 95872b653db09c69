"""A run that is stopped, starved of disk or joined by another loses nothing that it had."""

import os
import signal
import threading

import pytest

from support.server import Says
from support.sums import OFF, PATIENCE, adder, asked, files, number, verdicts, write_sums

QUICK = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "-p toolconform.plugin"}

CONFTEST = """
import signal, time
from toolconform.plugin.items import Case

# A shell that starts the tests in the background has them ignore Ctrl-C.
signal.signal(signal.SIGINT, signal.default_int_handler)
# A target gets one request until it has answered, so s1, which is held, must not be the first.
play = Case.play
Case.play = lambda case: (case.scenario.id == "s1" and time.sleep(1)) or play(case)
"""


def stopped_with(project, server, sent):
    """Stops a recording run in which s1 and s4 are in flight, and s0, s2 and s3 are done."""
    reached, release = threading.Semaphore(0), threading.Event()

    def model(seen):
        if number(seen) in (1, 4):
            reached.release()
            release.wait(PATIENCE)
        return adder(seen)

    write_sums(project, 6)
    conftest = project.write("conftest.py", CONFTEST)
    process = project.start(*server.swap(model).arguments(), *OFF, "--record", "--concurrency", 2, **QUICK)
    try:
        assert reached.acquire(timeout=PATIENCE)
        assert reached.acquire(timeout=PATIENCE)
        process.send_signal(sent)
        return process.communicate(timeout=PATIENCE)[0], process.returncode
    finally:
        process.kill()
        release.set()
        conftest.unlink()  # or a run in this process would load it, and slow every later test


def test_ctrl_c_keeps_what_finished_and_writes_the_report(project, serve):
    output, code = stopped_with(project, serve(adder), signal.SIGINT)
    assert code == 2
    assert verdicts(project) == {"s0": "pass", "s2": "pass", "s3": "pass"}
    assert "Report: reports/index.html" in output
    assert "Traceback" not in output


def test_after_a_kill_record_asks_only_for_what_had_not_finished(project, serve):
    server = serve(adder)
    stopped_with(project, server, signal.SIGKILL)
    server.swap(adder)
    assert project.pytest(*server.arguments(), *OFF, "--record").code == 0
    assert sorted(asked(server)) == [1, 4, 5]
    assert len(verdicts(project)) == 6


def test_a_full_disk_stops_the_asking_and_corrupts_nothing(project, serve):
    write_sums(project, 4)
    project.pytest(*serve(adder).arguments(), *OFF, "--record")
    before = files(project.root / "cassettes"), files(project.root / "reports")
    project.write("conftest.py", "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))")
    server = serve(adder)
    options = ("--rerecord", "--concurrency", 1, "-s", "-p", "no:cacheprovider")
    run = project.spawn(*server.arguments(), *OFF, *options, PYTHONDONTWRITEBYTECODE="1", **QUICK)
    assert run.code == 1
    assert "Recordings cannot be saved" in run.output
    assert "Traceback" not in run.output
    assert asked(server) == [0]
    assert files(project.root / "cassettes").items() >= before[0].items()
    assert files(project.root / "reports") == before[1]


@pytest.mark.parametrize("folder", ["cassettes", "reports"])
def test_a_file_in_a_folders_place_is_refused_before_any_request(project, serve, folder):
    write_sums(project, 1)
    project.write(folder, "mine")
    server = serve(adder)
    run = project.pytest(*server.arguments(), "--record")
    assert run.code == 4
    assert f"{folder}: a folder is needed here" in run.output
    assert server.requests == []


@pytest.mark.skipif(os.geteuid() == 0, reason="root can write anywhere")
def test_a_read_only_folder_is_refused_before_any_request(project, serve):
    write_sums(project, 1)
    (project.root / "reports").mkdir(0o555)
    server = serve(adder)
    assert "reports: cannot write in this folder" in project.pytest(*server.arguments()).output
    assert server.requests == []


def test_replay_that_cannot_write_its_report_says_so_and_fails(project, serve):
    write_sums(project, 1)
    project.pytest(*serve(adder).arguments(), "--record")
    project.write("taken", "mine")
    run = project.pytest("--replay", "--reports=taken")
    assert run.code == 1
    assert "cannot write it" in run.output


def test_two_runs_in_one_folder_keep_the_cases_of_both(project, serve):
    together = threading.Barrier(2, timeout=PATIENCE)

    def model(seen):
        together.wait()
        return adder(seen) if seen.tools else Says("Hi")

    write_sums(project, 3)
    arguments = (*serve(model).arguments(), *OFF, "--rerecord", "--concurrency", 1, "--update-baseline")
    processes = [project.start(*arguments, "-k", f"s0 or s{own}", **QUICK) for own in (1, 2)]
    outputs = [process.communicate(timeout=2 * PATIENCE)[0] for process in processes]
    assert [process.returncode for process in processes] == [0, 0], outputs
    assert verdicts(project) == {"s0": "pass", "s1": "pass", "s2": "pass"}
    published = files(project.root / "reports")
    assert project.pytest("--replay", "--update-baseline").code == 0
    replayed = files(project.root / "reports")
    assert replayed["baseline.json"] == published["baseline.json"]
    assert b"3/3" in published["matrix.md"]


PRESSING = """
import signal, time
from toolconform.plugin import summary

signal.signal(signal.SIGINT, signal.default_int_handler)
save = summary.save_results

def press(*pauses):
    for pause in pauses:
        time.sleep(pause)
        signal.raise_signal(signal.SIGINT)
"""
WHILE_SAVING = "summary.save_results = lambda *given, **named: press({}) or save(*given, **named)"
ECHOED = """
def pytest_runtest_logfinish(nodeid): "s1" in nodeid and press(0)
def pytest_keyboard_interrupt(): press(0)
"""


@pytest.mark.parametrize(
    ("presses", "is_saved"),
    [(WHILE_SAVING.format("0"), True), (ECHOED, True), (WHILE_SAVING.format("0, 1.1"), False)],
    ids=["while saving", "passed on by a launcher", "twice while saving"],
)
def test_ctrl_c_at_the_end_of_a_run_gives_no_traceback(project, serve, presses, is_saved):
    write_sums(project, 2)
    project.write("conftest.py", PRESSING + presses)
    outcome = project.spawn(*serve(adder).arguments(), *OFF, **QUICK)
    assert outcome.code == 2
    assert "Traceback" not in outcome.output
    assert ("Report: reports/index.html" in outcome.output) == is_saved
    assert ("may not all be saved" in outcome.output) != is_saved


def test_ctrl_c_at_the_end_of_a_loop_gives_no_traceback(project, serve):
    write_sums(project, 2)
    conftest = """
    import _thread, signal

    signal.signal(signal.SIGINT, signal.default_int_handler)

    def pytest_runtest_teardown():
        for result in map(_thread.interrupt_main, [signal.SIGINT] * 2):
            if result:
                print("The jump back to the loop's head is on no line.")
    """
    project.write("conftest.py", conftest)
    process = project.start(*serve(adder).arguments(), *OFF, **QUICK)
    output = process.communicate(timeout=PATIENCE)[0]
    assert (process.returncode, "Traceback" in output) == (2, False), output
    assert "Report: reports/index.html" in output
