"""toolconform beside promptfoo and inspect-ai, on the same cases, in one run. For Linux.

    benchmarks/install-peers                    # once
    .venv/bin/python benchmarks/peers.py        # --only us, to tune

Each case offers the same four tools and expects one call. Requests are unstreamed, 64 at a time, to a loopback server
whose own CPU is not counted. One answer in ten is wrong: a value, the tool, a missing argument, or no call.
`--wrong-every 50` makes that one in fifty, which is 2%.

Figures are for the whole process, from start to exit. Every live run starts with an empty cache and fills it, and the
replay reads what the live run left. Peak memory is the live run's. An unmeasured first run lets each harness set up its
home folder, and the harnesses take turns, so that a drift in the machine's speed falls on all alike.

- toolconform is the `pytest` command from a wheel in a clean environment, with recording, every check, its usual output
  and its reports. It alone sends control requests to settle blame, and they are counted against it.
- promptfoo checks with `is-valid-openai-tools-call` and `equals`, and writes its database and one JSON file. Its
  progress bar, table, sharing, telemetry, update check and debug log are off. Its cache can lose the last replies of a
  run, so a replay that asks for any is discarded and made again.
- inspect-ai has no scorer for calls, so it gets one that only compares them, and runs no tool. It writes its usual log.
  Its display, live log and live scores are off.

A run is void unless every harness gives the expected verdict on every case, a live run asks for every case with
no more than 64 in flight, and a replay asks for nothing. All of it happens under `unshare -n` with
only loopback up, since promptfoo posts an event even with telemetry off.
"""

import argparse
import shutil
from itertools import count
from statistics import median

import rig
import workload
from contenders import Inspect, Promptfoo, Us
from tabulate import tabulate

LATENCY = 0.2
GOALS = {"1 case, CPU s": 3, "live, CPU s": 3, "200 ms latency, wall s": 2, "replay, CPU s": 5, "peak MB": 2}
# What a first run sets up, apart from cached replies.
NOT_CARRIED_OVER = shutil.ignore_patterns("cassettes", "cache", "generate", ".pytest_cache")


class Trials:
    """One harness's runs."""

    def __init__(self, contender, server, work, wrong_every):
        self.contender, self.server, self.wrong_every = contender, server, wrong_every
        self.folders = (work / f"{contender.name.split()[0]}-{number}" for number in count())
        self.rows, self.requests = [], 0
        self.first = next(self.folders)
        self.first.mkdir()
        contender.write(self.first, 1)
        self._run("first run", self.first, 1)

    def _fresh(self, cases):
        folder = shutil.copytree(self.first, next(self.folders), ignore=NOT_CARRIED_OVER)
        self.contender.write(folder, cases)
        return folder

    def _run(self, label, folder, cases, latency=0.0, replay=False):
        who = f"{self.contender.name}, {label}"
        for _ in range(self.contender.replay_tries if replay else 1):
            self.server.configure(latency=latency, wrong_every=self.wrong_every)
            usage = self.contender.run(folder, replay)
            seen = self.server.configure()
            sent = f"{seen['requests']} requests" + (f", {seen['most_at_once']} at once" if latency else "")
            rig.note(f"{who}: {usage.cpu:.2f} CPU s, {usage.wall:.2f} s, {usage.megabytes:.0f} MB, {sent}")
            if not seen["requests"]:
                break
        rig.check_verdicts(who, self.contender.verdicts(folder), workload.verdicts(cases, self.wrong_every))
        unstreamed = seen["requests"] - seen["streamed"]  # a control may be streamed
        rig.check(seen["requests"] == 0 if replay else unstreamed >= cases, f"{who} sent {seen}")
        rig.check(seen["most_at_once"] <= rig.CONCURRENCY, f"{who} had {seen['most_at_once']} requests in flight")
        self.requests = seen["requests"] if label == "live" else self.requests
        return usage

    def play(self, cases):
        one = self._run("1 case", self._fresh(1), 1)
        recorded = self._fresh(cases)
        live = self._run("live", recorded, cases)
        replay = self._run("replay", recorded, cases, replay=True)
        slow = self._run("latency", self._fresh(cases), cases, LATENCY)
        self.rows.append([one.cpu, live.cpu, slow.wall, replay.cpu, live.megabytes])

    def medians(self):
        return [median(column) for column in zip(*self.rows, strict=True)]


def table(ours, peers):
    rows = []
    for trials in (*peers, ours):
        *seconds, megabytes = trials.medians()
        rows.append([trials.contender.name, *(f"{each:.2f}" for each in seconds), f"{megabytes:.0f}", trials.requests])
    if peers:
        best = [min(column) for column in zip(*(peer.medians() for peer in peers), strict=True)]
        ratios = [theirs / mine for theirs, mine in zip(best, ours.medians(), strict=True)]
        rows.append(["best peer / toolconform", *(f"{ratio:.2f}x" for ratio in ratios), ""])
        pairs = zip(ratios, GOALS.values(), strict=True)
        rows.append(["goal", *(f"{goal}x, {'met' if ratio >= goal else 'missed'}" for ratio, goal in pairs), ""])
    return tabulate(rows, ["", *GOALS, "live requests"], "github", disable_numparse=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", type=int, default=1000, help="default: 1000")
    parser.add_argument("--only", choices=["us", "promptfoo"], help="leave out the peers, or the slower one")
    parser.add_argument("--wrong-every", type=int, default=workload.WRONG_EVERY, metavar="N", help="default: 10")
    rig.add_common_options(parser)
    options = parser.parse_args()
    bin_folder = rig.install_and_isolate(options.installs)
    with rig.serving() as server, rig.working_folder(options.keep) as work:
        url = f"{server.root}/v1"
        contenders = [Us(bin_folder, url)]
        if options.only != "us":
            contenders.append(Promptfoo(options.installs, url))
        if not options.only:
            contenders.append(Inspect(options.installs, url))
        ours, *peers = everyone = [Trials(contender, server, work, options.wrong_every) for contender in contenders]
        for _ in range(options.runs):
            for trials in everyone:
                trials.play(options.cases)
    print(table(ours, peers))
    floor = -(-options.cases // rig.CONCURRENCY) * LATENCY
    print(f"\n{options.cases} cases, median of {options.runs}; {rig.machine()}. The latency alone takes {floor:.1f} s.")
    print(f"1 answer in {options.wrong_every} was wrong. Every verdict was as expected, and no replay sent a request.")


if __name__ == "__main__":
    main()
