import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from toolconform.core.errors import InputError
from toolconform.formats import yaml_reader, yaml_writer

QUICK = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@pytest.fixture
def load(tmp_path):
    def load(text, **options):
        path = tmp_path / "f.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return yaml_reader.load(path, **options)

    return load


@pytest.mark.parametrize(
    "text",
    [
        *("NO", "no", "on", "off", "yes", "y", "None", "12:30", "02134", "2025-01-02", "123_456", "0x1F", "0o17"),
        *("+49", ".5", "1.", ".inf", ".nan", "1e999", "1,000", "1.2.3", "=", "<<", "٣", "1٣", "tRue"),
    ],
)
def test_text_stays_text(load, text):
    assert load(f"a: {text}").value == {"a": text}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("true", True), ("True", True), ("FALSE", False), ("null", None), ("~", None), ("", None)],
        *[("0", 0), ("-7", -7), ("1.10", 1.1), ("1e3", 1000.0), ("9007199254740993", 9007199254740993)],
        *[("'1'", "1"), ('"true"', "true"), ("!!str 1", "1"), ("|-\n  1", "1"), ("''", "")],
    ],
)
def test_json_scalars(load, text, value):
    found = load(f"a: {text}").value["a"]
    assert (found, type(found)) == (value, type(value))


def test_keys_are_text_as_typed(load):
    assert list(load("200: a\n1.10: b\nnull: c\nTrue: d").value) == ["200", "1.10", "null", "True"]


def test_lines_and_spellings(load):
    document = load("# note\nbase: &base\n  price: &p 1.10\nlist:\n  - x\n  - <<: *base\n    again: *p\n")
    assert document.line("list", 1, "again") == 7
    assert document.line("list", 1, "price") == 3
    assert document.line("list", 0, "nothing", 4) == 5
    assert [list(document["list"])[1][key].text for key in ("price", "again")] == ["1.10", "1.10"]
    assert str(document.error("bad", "list")).endswith("f.yaml:4: bad")


def test_own_keys_and_earlier_sources_win_a_merge(load):
    data = load("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}\nd: {'<<': 1}").value
    assert (data["c"], data["d"]) == ({"x": 3, "y": 1, "z": 2}, {"<<": 1})


def test_bom_crlf_and_document_marks_change_nothing(load):
    assert load("\ufeff---\r\na: |\r\n  x\r\n  y\r\n---\r\n").value == {"a": "x\ny\n"}


def test_json_files_with_tabs_or_escaped_emoji(load):
    data = {"a": ["\U0001f600", "a/b"], "b": None}
    assert load(json.dumps(data)).value == data
    assert load(json.dumps(data, indent="\t", ensure_ascii=False)).value == data


BOMB = "a0: &a0 [lol]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))
MERGE_BOMB = "a0: &a0 {k: v}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40))
ALIAS_TOWER = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(120))

REFUSED = {
    "duplicate key": ("a: 1\nb: 2\na: 3", ":3: duplicate key 'a', first on line 1"),
    "quoted duplicate": ("1: a\n'1': b", ":2: duplicate key '1'"),
    "conflict": ("a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> x\n", ":2: the file holds merge-conflict"),
    "bomb": (BOMB, ":7: aliases expand this file past the limit of 2 MiB"),
    "merge bomb": (MERGE_BOMB, "aliases expand"),
    "long text bomb": (f"a: &a {'x' * 50_000}\nb: [{'*a, ' * 500}]", ":2: aliases expand"),
    "deep": ("[" * 100_000, ":1: this is nested deeper than the limit of 100"),
    "deep by aliases": (ALIAS_TOWER, ":100: this is nested deeper"),
    "self-reference": ("a: &a [*a]", ":1: *a names no anchor"),
    "code": ("a: !!python/object/apply:os.getcwd []", ":1: the tag !!python/object/apply:os.getcwd is not allowed"),
    "binary": ("a: !!binary eA==", ":1: the tag !!binary"),
    "two documents": ("a: 1\n---\na: 2", ":2: a second YAML document"),
    "tab": ("a:\n\tb: 1", "Indent with spaces"),
    "no-break space": ("a:\xa01\nb: 2", "Line 1 has a no-break space"),
    "fence": ("```yaml\na: 1\n```", "Markdown fence"),
    "colon": ("a: 1\nb: Say this: hello", ":2: this is not valid YAML: mapping values are not allowed"),
    "backslash": ('a: "\\d+"', "In single quotes"),
    "open quote": ("a: 'x\nb: 1\n", "that starts on line 1"),
    "control": ("é: 1\nb: \x1b", ":2: YAML does not allow the character U+001B"),
    "cp1252": ("a: é".encode("cp1252"), "UTF-8"),
    "template": ("a: {{name}}", ":1: a key must be text"),
    "comma": ("a: {description: A city, such as Oslo}", ":1: 'such as Oslo' is read as a key with no value"),
    "no space": ("a: {b:1}", "a space after each colon"),
    "hash": (
        "é😀: 1\nprompt: Post it to #general",
        ":2: ' #' starts a comment, which cuts this text to \"Post it to\"",
    ),
    "hash and number": ("prompt: Order #12", "starts a comment"),
    "merge of a list": ("a: {<<: [1]}", ":1: << takes a mapping"),
    "long number": ("a: " + "9" * 5000, ":1: this number is longer than the limit"),
    "no such character": ('a: "\\UFFFFFFFF"', "not valid YAML"),
}


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_refusals(load, text, message):
    with pytest.raises(InputError) as error:
        load(text)
    assert message in str(error.value)


def test_what_is_just_within_the_rules(load):
    assert load("[" * 100 + "]" * 100).value
    assert load("a: two words # note\nb: string #note\nc: two words  #note").value["b"] == "string"
    assert load("a: |\n  <<<<<<< x\n  =======\n").value == {"a": "<<<<<<< x\n=======\n"}


def test_foreign_files():
    text = "a: !!python/tuple [1, 2]\nb: !!python/unicode 3\nc: !binary eA==\nd: 1\nd: !x {e: 2}\n? [1]\n: f"
    assert yaml_reader.parse(text, "f", foreign=True) == {"a": [1, 2], "b": "3", "c": b"x", "d": {"e": 2}, "[1]": "f"}
    with pytest.raises(InputError, match="aliases expand"):
        yaml_reader.parse(BOMB, "f", foreign=True)
    with pytest.raises(InputError, match="f:1: this binary value is damaged"):
        yaml_reader.parse("a: !!binary eA", "f")


def test_dump_is_readable():
    shared = {"z": "NO", "a": "Zürich"}
    text = yaml_writer.dump({"text": "one\ntwo\n", "x": shared, "y": shared})
    assert text == "text: |\n  one\n  two\nx:\n  z: 'NO'\n  a: Zürich\ny:\n  z: 'NO'\n  a: Zürich\n"


def test_surrogate_escapes_count_only_in_double_quotes():
    text = r"""["\ud83d\ude00 \uD800", "\\ud800", "\\\ud800", '\ud83d', \ud83d, {"\ud83d\ude00": 1}]"""
    assert yaml_reader.parse(text, "f") == ["😀 \ud800", r"\ud800", "\\\ud800", r"\ud83d", r"\ud83d", {"😀": 1}]


def test_bytes_and_lone_surrogates_round_trip():
    data = {"body": b"\xff\x00", "text": "a\ud800", "\udc00": "\ufdd0uD800 \\ud800\n"}
    assert yaml_reader.parse(yaml_writer.dump(data), "f") == data


TRICKY = "01e.-+_: #\n\r\t'\"<=~[{,*&!|\x85\u2028\ufeff\x00é😀"
texts = st.text(TRICKY, max_size=8) | st.text(max_size=8) | st.sampled_from(["1e3", "True", "NULL", "<<", "on"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=10,
)


@QUICK
@given(values)
def test_dump_round_trips_here_and_in_pyyaml(tmp_path_factory, value):
    path = tmp_path_factory.getbasetemp() / "round-trip.yaml"
    text = yaml_writer.dump({"a": value})
    path.write_bytes(text.encode())
    assert repr(yaml_reader.load(path).value) == repr(yaml.safe_load(text)) == repr({"a": value})


@QUICK
@given(
    st.lists(st.sampled_from([*TRICKY, "a", "&a ", "*a", "<<: ", "- ", "? ", "!!int ", "]", "}", "%"])), st.booleans()
)
def test_any_text_gives_json_or_an_input_error(pieces, foreign):
    try:
        value = yaml_reader.parse("".join(pieces), "f", foreign=foreign)
    except InputError as error:
        assert str(error).startswith("f:")
    else:
        assert json.loads(json.dumps(value, allow_nan=False)) == value
