import re
from pathlib import Path

from toolconform.targets.file import FIELDS, load_targets
from toolconform.targets.providers import CHAT, PROVIDERS

PAGE = (Path(__file__).parents[2] / "docs" / "providers.md").read_text(encoding="utf-8")


def table(heading):
    """The first table under a heading, as its rows by their first cell."""
    lines = (
        re.search(rf"^#+ {heading}\n.*?\n\n(\|.*?)(?:\n\n|\n\Z)", PAGE, re.M | re.S)[1].replace("`", "").splitlines()
    )
    rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines[2:]]
    return {row[0]: row[1:] for row in rows}


def test_the_presets_table_matches_the_data():
    assert table("Presets") == {
        name: [
            " or ".join(filter(None, [provider.root_env and f"${provider.root_env}", provider.root])) or "--base-url",
            ", ".join(f"{dialect} {path}".strip() for dialect, path in provider.paths.items()),
            " or ".join(provider.key_envs),
            str(provider.concurrency),
        ]
        for name, provider in PROVIDERS.items()
    }


def test_each_preset_says_how_it_was_checked():
    checks = {name: row for names, row in table("How each preset was checked").items() for name in names.split(", ")}
    assert set(checks) == set(PROVIDERS) - {"openai-compatible"}
    assert [name for name, (live, _) in checks.items() if live != "no"] == [
        "ollama",
        "llamacpp",
        "vllm",
        "litellm",
        "mlx",
    ]
    assert all(source for _, source in checks.values())


def test_the_defaults_table_matches_the_data():
    def having(test):
        return [", ".join(name for name, provider in PROVIDERS.items() if test(provider))]

    assert table("Parameters") == {
        "temperature: 0": having(lambda provider: provider.params.get("temperature") == 0),
        "In Chat, the limit is spelt max_completion_tokens": having(lambda p: p.max_tokens_field != "max_tokens"),
        "In Chat, no stream_options": having(lambda provider: CHAT in provider.paths and not provider.stream_usage),
        "In Responses, no store": having(lambda provider: provider.refused),
    }


def test_the_targets_file_is_described_whole_and_its_example_loads():
    assert ", ".join(table("The targets file")).split(", ") == list(FIELDS)
    [example] = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)
    Path("targets.yaml").write_text(example)
    assert len(load_targets(Path("targets.yaml"))) == 4
