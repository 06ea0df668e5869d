// How things look, in the browser and in a still picture. look.py reads each value too, so it must stay JSON.
// A length is in pixels, or is a sum of so many "cells", "letters" and "pixels", kept between "least" and "most".

// A frontier shows "most" of its items as chips. Of a long name, a chip keeps so many letters at each "end".
export const STRIP = { "most": 20, "end": 14, "gap": 4, "chip": { "letters": 7, "pixels": 4, "least": 50 } };

// A state's "box" includes the "gap" beside it, and its name has "longest" letters. A row's notes stand "aside" of its middle.
export const TREE = {
  "box": { "letters": 7.3, "pixels": 12, "least": 30 }, "gap": 4, "height": 22, "longest": 24, "aside": 7,
  "edge": { "CURRENT": 2.5, "WAITING": 1, "DONE": 0 }
};

// To change floor, a "route" or a "move" goes so many cells towards a top corner.
export const STOREYS = { "route": 0.5, "move": 0.7, "narrowest named": 45 };

// Each entry draws one shape "on" every feature of a kind (see features.js), over the entries before it.
//   from, below     the sizes of cell at which it is drawn       few    left out if there are more features than this
//   with, without   kinds that its cell shows, or does not       fits   a text of letters so wide shrinks to its cell, or is left out
//   right, down     from the middle of the cell                  head   points at the last end, in sizes: [along, across]
//   trim            taken off both ends of a line                halo   how much wider the white under a line is
// A colour is written out, or is one of the palette's, or is the cell's own "fill", or the "text" or "label" that reads on that.
export const GRID = [
  { "on": "border", "below": 8, "shape": "line", "colour": "line" },
  { "on": "ruling", "from": 8, "shape": "line", "colour": "line" },
  { "on": "cell among gaps", "from": 8, "shape": "box", "width": { "cells": 1 }, "edge": "line" },
  { "on": "row number", "shape": "text", "right": { "cells": -0.5, "pixels": -4 }, "align": "right", "size": 10, "colour": "#79818f" },
  { "on": "column number", "shape": "text", "down": { "cells": -0.5, "pixels": -9 }, "size": 10, "colour": "#79818f" },
  { "on": "floor name", "shape": "text", "right": { "cells": -0.5 }, "down": { "cells": 0.5, "pixels": 10 }, "align": "left", "size": 11, "colour": "#79818f" },

  { "on": "route", "shape": "line", "thick": { "cells": 0.11, "least": 2 }, "colour": "route" },
  { "on": "current", "shape": "box", "width": { "cells": 1, "pixels": -1, "least": 5 }, "edge": "ink", "thick": 2 },
  { "on": "broken wall", "from": 12, "shape": "box", "width": { "cells": 0.84 }, "edge": "wall", "thick": { "cells": 0.16 } },
  { "on": "waiting", "from": 12, "shape": "box", "width": { "cells": 0.8 }, "edge": "#79818f" },

  { "on": "cell on the route", "with": ["text"], "from": 12, "shape": "box", "width": { "cells": 0.56 }, "height": { "cells": 0.44 }, "fill": "fill" },
  { "on": "text", "without": ["copies", "count"], "from": 12, "shape": "text", "size": { "cells": 0.52, "least": 10, "most": 16 }, "fits": 0.64, "colour": "text" },
  { "on": "count", "from": 28, "shape": "box", "down": { "cells": 0.5, "pixels": -8 }, "width": { "letters": 7.5, "pixels": 7 }, "height": 12, "fill": "other_route" },
  { "on": "count", "from": 28, "shape": "text", "down": { "cells": 0.5, "pixels": -8 }, "size": 10, "bold": true, "colour": "#ffffff" },

  { "on": "pointed", "shape": "box", "width": { "cells": 1, "pixels": -1, "least": 5 }, "edge": "#ffffff", "thick": 3 },
  { "on": "pointed", "shape": "box", "width": { "cells": 1, "pixels": -1, "least": 5 }, "edge": "other_route", "thick": 3, "dashes": [5, 2] },

  { "on": "label", "without": ["text"], "from": 12, "shape": "text", "size": { "cells": 0.55, "least": 10, "most": 17 }, "bold": true, "colour": "label" },
  { "on": "label", "below": 12, "few": 12, "shape": "box", "width": { "letters": 7.5, "pixels": 5 }, "height": 13, "fill": "ink", "edge": "#ffffff" },
  { "on": "label", "below": 12, "few": 12, "shape": "text", "size": 10, "bold": true, "colour": "#ffffff" },
  { "on": "label", "with": ["text"], "from": 24, "shape": "text", "right": { "cells": -0.29 }, "down": { "cells": -0.29 }, "size": 10, "bold": true, "colour": "label" },
  { "on": "label", "with": ["text"], "below": 24, "few": 12, "shape": "box", "width": { "letters": 7.5, "pixels": 5 }, "height": 13, "fill": "ink", "edge": "#ffffff" },
  { "on": "label", "with": ["text"], "below": 24, "few": 12, "shape": "text", "size": 10, "bold": true, "colour": "#ffffff" },

  { "on": "move that joins", "shape": "line", "trim": { "cells": 0.28 }, "thick": { "cells": 0.08, "least": 1.5 }, "halo": 2.5, "colour": "accepted", "head": [[-1, -0.8], [0, 0], [-1, 0.8]], "size": { "cells": 0.2, "least": 3 } },
  { "on": "move that is refused", "shape": "line", "trim": { "cells": 0.28 }, "thick": { "cells": 0.08, "least": 1.5 }, "halo": 2.5, "colour": "refused", "head": [[0, -1], [0, 1]], "size": { "cells": 0.2, "least": 3 } },

  { "on": "text", "with": ["copies", "count"], "from": 12, "shape": "text", "down": { "cells": -0.19 }, "size": { "cells": 0.52, "least": 10, "most": 16 }, "fits": 0.64, "colour": "text" },
  { "on": "copies", "from": 12, "shape": "box", "down": { "cells": 0.5, "pixels": -7.5 }, "width": { "letters": 7.5, "pixels": 5 }, "height": 13, "fill": "ink", "edge": "#ffffff" },
  { "on": "copies", "from": 12, "shape": "text", "down": { "cells": 0.5, "pixels": -7.5 }, "size": 10, "bold": true, "colour": "#ffffff" }
];

// A length in pixels, for a text of so many letters in a cell of this size.
export function measure(length, letters, cell = 0) {
  if (typeof length === "number") return length;
  const total = (length.cells ?? 0) * cell + (length.letters ?? 0) * letters + (length.pixels ?? 0);
  return Math.min(Math.max(total, length.least ?? -Infinity), length.most ?? Infinity);
}
