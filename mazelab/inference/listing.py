"""The code that the player lists, and where each site and each span stands in it."""

import numpy as np

from mazelab.inference.run import Ints, Run
from mazelab.log import Span

TAB = 4


class Listing:
    """Whole sources; or, of notebook cells and modules, only the definitions that ran."""

    def __init__(self, run: Run, whole: bool) -> None:
        self.run = run
        self.code: list[tuple[int, str]] = []
        self._index: dict[tuple[int, int], int] = {}  # by source and line number
        for span in self._whole() if whole else self._definitions():
            source = run.log.sources[span.source]
            first, last = (source.count("\n", 0, at) + 1 for at in (span.start, span.end))
            if self.code:
                self.code.append((0, ""))
            for number, text in enumerate(source.split("\n")[first - 1 : last], first):
                self._index[span.source, number] = len(self.code)
                self.code.append((number, text.rstrip().expandtabs(TAB)))

    def _whole(self) -> list[Span]:
        sources = enumerate(self.run.log.sources)
        return [
            Span(number, len(text) - len(text.lstrip()), len(text.rstrip()))
            for number, text in sources
            if text.strip()
        ]

    def _definitions(self) -> list[Span]:
        sites, ran = self.run.sites, self.run.site[self.run.calls.starts]
        used = [sites[site].span for site in ran[np.sort(np.unique(ran, return_index=True)[1])].tolist()]
        definitions = [site.span for site in sites if site.kind in ("function", "recursive", "class")]
        outermost = {
            min((span for span in definitions if span.holds(own)), key=lambda span: span.start)
            for own in used
        }
        order = [span.source for span in used]
        return sorted(outermost, key=lambda span: (order.index(span.source), span.start))

    def lines(self) -> Ints:
        """For each tick, an index into the code."""
        indices = [self._index.get((site.span.source, site.line), 0) for site in self.run.sites]
        return np.array(indices, np.int32)[self.run.site]

    def mark(self, span: Span) -> tuple[int, int, int] | None:
        """An index into the code, and the columns at which the span begins and ends on that line."""
        source = self.run.log.sources[span.source]
        begins, index = (
            source.rfind("\n", 0, span.start) + 1,
            self._index.get((span.source, source.count("\n", 0, span.start) + 1)),
        )
        start, end = (
            len(source[begins:at].partition("\n")[0].expandtabs(TAB)) for at in (span.start, span.end)
        )
        return None if index is None else (index, start, end)
