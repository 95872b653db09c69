"""Who is asked: provider presets, targets and their keys."""
