# These folders are users' projects as a release left them, recorded from the lab's real servers. Never edit them.
# Commit 4f0b8fc wrote `project` and `suite`, and d1df112 wrote `second_project`, less its stand-in's weights.
collect_ignore = ["project", "suite", "second_project"]
