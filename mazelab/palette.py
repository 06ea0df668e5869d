"""One palette for matplotlib and the canvas.

The signal colours are Okabe and Ito's, which stay distinct for colour-blind readers.
"""

WALL = "#2b303b"
FLOOR = "#ffffff"  # also floor that a search has not reached
MUD = "#dcc9ad"  # floor that costs more than 1
SANDS = (
    "#ffffff",
    "#f6efe2",
    "#eee2cb",
    "#e5d5b8",
    "#dcc9ad",
    "#cdb38c",
)  # the code's own symbols, low to high
GREYS = ("#aab0bb", "#d9dce2", "#c2c7d0")  # and those of them that no search goes on to
LINE = "#c5cad3"  # between cells
INK = "#15181e"  # text on any light colour
FAINT = "#667080"  # text that matters less, on white
CURRENT = "#e69f00"  # the cell being expanded
WAITING = "#f7ec8a"  # cells in the queue or stack
DONE = ("#b5dcf5", "#a5dfc9", "#ebc3da", "#d5d0f0")  # cells already taken: one colour for each search
ROUTE = "#d55e00"  # the route that a search found
OTHER_ROUTE = "#0072b2"  # a second route to compare it with, always dashed
ACCEPTED = "#007a59"  # an arrow to a neighbour that joins
REFUSED = "#d55e00"  # an arrow to a neighbour that does not
DISTANCES = ("#e3f3d3", "#a5dbc0", "#62bfcb", "#3b97cc", "#3a6fc4")  # near to far; never white or wall-dark
SYNTAX = {  # JupyterLab's light theme, for still pictures
    "keyword": "#008000",
    "builtin": "#008000",
    "number": "#008800",
    "def": "#0000ff",
    "property": "#0055aa",
    "operator": "#7800c2",
    "string": "#ba2121",
    "comment": "#408080",
}


def shades(count: int) -> list[str]:
    """DISTANCES, blended into this many colours."""
    colours = []
    for step in range(count):
        position = step / count * (len(DISTANCES) - 1)
        near, far = (bytes.fromhex(colour[1:]) for colour in DISTANCES[int(position) :][:2])
        colours.append(
            "#" + bytes(round(a + (b - a) * (position % 1)) for a, b in zip(near, far, strict=True)).hex()
        )
    return colours
