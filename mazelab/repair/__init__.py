"""Small edits that might mend a Python program. They are only proposals: the judge runs each one.

draft     source text, its tree, and how to change it      cells    where a search takes, adds and marks cells
tokens    another operator or constant                     names    another variable
blocks    a statement dropped, moved or ended              diff     an edit as a tidy diff
inputs, bounds, frontier, marks, guards, sharing, answers, sizes: the known repairs, by what they mend
"""

from collections.abc import Iterator

from mazelab.repair import (
    answers,
    blocks,
    bounds,
    frontier,
    guards,
    inputs,
    marks,
    names,
    sharing,
    sizes,
    tokens,
)
from mazelab.repair.draft import Draft, Edit, Facts
from mazelab.running.program import Program

LONGEST = 12_000  # characters; a longer source has more edits than there is time to make


def drafts_of(program: Program, facts: Facts) -> list[Draft]:
    """One for each file that an edit can take effect in."""
    if program.pickled and not program.defines:
        return []
    entry = program.defines or ([program.entry.partition(".")[0]] if program.entry else [])
    drafts = (
        Draft(file, text, facts, entry) for file, text in program.sources.items() if len(text) <= LONGEST
    )
    return [draft for draft in drafts if draft.top]


def edits_of_a_kind(draft: Draft) -> Iterator[Edit]:
    """The known repairs. A kind says what one mends."""
    for module in (inputs, bounds, frontier, sharing, marks, guards, answers, sizes, names, blocks):
        for repair in module.REPAIRS:
            yield from repair(draft)


def all_edits(draft: Draft) -> Iterator[Edit]:
    yield from edits_of_a_kind(draft)
    for module in (tokens, names, blocks):
        for edit in module.EDITS:
            yield from edit(draft)
