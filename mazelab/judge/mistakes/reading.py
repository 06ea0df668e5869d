"""Mistakes in reading the input and printing the answer."""

import re

from mazelab.judge.evidence import Evidence, Finding
from mazelab.words import brief


def reads_a_file(evidence: Evidence) -> Finding | None:
    clue, outcome = evidence.trace.clues.get("opened"), evidence.outcome
    if not clue or not (outcome.error == "FileNotFoundError" or evidence.program.is_script):
        return None
    return Finding(
        f"{{line}} opens the file {clue.detail!r}. A judge has none of your files: it talks to your "
        "program through standard input and output. Remove that before you submit.",
        clue.tick,
    )


def extra_output(evidence: Evidence) -> Finding | None:
    trace, (case, expected, _, verdict) = evidence.trace, evidence.failure
    if not evidence.program.is_script or verdict != "wrong-answer" or not trace.lines:
        return None
    printed = [(tick, trace.lines[tick], text) for tick, text, is_stderr in trace.printed if not is_stderr]
    lines = list(dict.fromkeys(line for _, line, _ in reversed(printed)))
    for kept in [*({line} for line in lines), *({*lines} - {line} for line in lines)]:
        if evidence.problem.accepts(
            case, expected, "".join(text for _, line, text in printed if line in kept)
        ):
            tick = next(tick for tick, line, _ in printed if line not in kept)
            return Finding(
                "Your answer is in there, but {line} prints something else too. A judge compares "
                "everything that is printed, so print only the answer.",
                tick,
            )
    bare = " ".join(re.findall(r"-?\d+", evidence.outcome.answer))
    has_words = printed and re.search(r"[^\W\d]", evidence.outcome.answer)
    if has_words and evidence.problem.accepts(case, expected, bare):
        return Finding("{line} prints words around the answer. Print only the answer.", printed[0][0])
    return None


def input_parsing(evidence: Evidence) -> Finding | None:
    outcome, clue = evidence.outcome, evidence.trace.clues.get("unsplit-rows")
    if clue:
        return Finding(
            f"After {{line}}, each row of `{clue.detail}` holds one item: the whole line. `split()` cuts at "
            "spaces, and these digits have none. Loop over the characters instead.",
            clue.tick,
        )
    if not outcome.lines or evidence.trace.lanes or outcome.error not in ("ValueError", "TypeError"):
        return None
    if outcome.message.endswith("'\\n'"):
        text = "{line} meets the newline that ends a row. `readline()` keeps it, so `strip()` the line first."
    elif outcome.message.startswith("invalid literal for int()"):
        text = "{line} gives `int` some text that is not one number. Compare it with the input."
    elif "to unpack" in outcome.message and re.search(r"\b(input|readline|stdin)\b", outcome.lines[-1][1]):
        text = "{line} cuts a line into the wrong number of pieces. Compare it with the input."
    else:
        return None
    return Finding(text, line=outcome.lines[-1])


def kept_newline(evidence: Evidence) -> Finding | None:
    if clue := evidence.trace.clues.get("newline"):
        return Finding(
            "{line} reads a newline as if it were a cell. `readline()` keeps the newline at the end of each "
            "row, which makes the rows one too long. `strip()` each line first.",
            clue.tick,
        )
    return None


def text_vs_number(evidence: Evidence) -> Finding | None:
    trace, outcome = evidence.trace, evidence.outcome
    advice = "Turn the digits into numbers with `int` as you read them, or compare text with text."
    stuck = len(trace.entries.y) <= len(trace.board.starts if trace.board else ()) or len(trace.order) <= 1
    strays = trace.board and not all(map(trace.board.is_floor, trace.visits))
    clue = trace.clues.get("text-vs-number")
    if clue and (stuck or strays) and "text-vs-number" in evidence.probe.clues:
        left, right = (brief(side, printed=False) for side in clue.detail)
        text = f"{{line}} compares {left} with {right}. Text is never equal to a number. {advice}"
        return Finding(text, clue.tick)
    if (clue := trace.clues.get("true-zero")) and strays:
        return Finding(
            f"{{line}} tests the text '0', and any text that is not empty counts as true. {advice}", clue.tick
        )
    if (
        outcome.error == "TypeError"
        and outcome.lines
        and all(re.search(rf"\b{t}\b", outcome.message) for t in ("str", "int"))
    ):
        return Finding(f"{{line}} mixes text with a number. {advice}", line=outcome.lines[-1])
    return None
