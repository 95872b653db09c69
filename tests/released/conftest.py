# These folders are users' projects as commit 4f0b8fc left them, recorded from the lab's real servers. Never edit them.
collect_ignore = ["project", "suite"]
