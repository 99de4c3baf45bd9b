"""The gate's rewording rules are well formed, lose nothing, and still fit the built-in phrases."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CHECK = ROOT / "src/explain/check"
ARGUMENT = r'"[^"]*"(?:\s*"[^"]*")*'
SLOT = r"\{(\w+)[:}]"
SLOT_NAME = re.compile(r"(side|rival|square|number|file|move|ply|man|words|text|a|b|c)[23]?")


def read_rules():
    """Each as its macro's name and its arguments."""
    source = (CHECK / "rewordings.def").read_text() + (CHECK / "synonyms.def").read_text()
    for name, value in re.findall(r'^#define (\w+) (".*")$', source, re.MULTILINE):
        source = re.sub(rf"\b{name}\b", lambda _, value=value: value, source)
    return [
        (
            name,
            ["".join(re.findall(r'"([^"]*)"', each)) for each in re.findall(ARGUMENT, arguments)],
        )
        for name, arguments in re.findall(r'^(REWORD\w*)\((.*?")\)$', source, re.M | re.S)
    ]


RULES = read_rules()


def test_every_rule_is_read():
    assert len(RULES) > 500
    assert [rule for name, rule in RULES if len(rule) != (2 if name == "REWORD" else 3)] == []


def is_balanced(pattern):
    brackets = re.sub(r"~\(|[^][(){}]", "", pattern)
    while re.search(r"\(\)|\[]|\{}", brackets):
        brackets = re.sub(r"\(\)|\[]|\{}", "", brackets)
    return not brackets


def test_patterns_are_well_formed():
    for _, (*_, pattern, replacement) in RULES:
        slots = set(re.findall(SLOT, pattern))
        assert is_balanced(pattern), pattern
        assert all(SLOT_NAME.fullmatch(slot) for slot in slots), pattern
        known = slots | {"rival"} if "side" in slots else slots
        assert set(re.findall(SLOT, replacement)) <= known, pattern


def slots_outside(pattern, kept):
    """Those that lie within no slot that is kept whole."""
    found, open_slots = set(), []
    for name in re.findall(r"\{(\w+)|}", pattern):
        if not name:
            open_slots.pop()
            continue
        if not kept.intersection(open_slots):
            found.add(name)
        open_slots.append(name)
    return found


def test_no_rule_drops_what_a_slot_took():
    """A side, man or move that vanished could have been the wrong one."""
    for _, (*_, pattern, replacement) in RULES:
        kept = set(re.findall(SLOT, replacement))
        kept |= {"side", "rival"} if kept & {"side", "rival"} else set()
        assert slots_outside(pattern, kept) - set("abc") <= kept, pattern


def test_cues_and_kinds_are_still_in_use():
    phrases = " ".join(path.read_text() for path in (ROOT / "src/explain/phrases").iterdir())
    said = re.sub(r'"\s+"', "", phrases)
    for line in (ROOT / "tools/llm_eval/development.jsonl").read_text().splitlines():
        said += " ".join(claim["text"] for claim in json.loads(line)["claims"])
    said = said.lower()
    cues = [rule[0] for name, rule in RULES if name == "REWORD_IF"]
    assert [each for each in cues if not any(cue in said for cue in each.lower().split("|"))] == []
    kinds = {kind for name, rule in RULES if name == "REWORD_IN" for kind in rule[0].split()}
    assert [kind for kind in kinds if f"claim_{kind}," not in said] == []
