"""From a Log to a Trace. This knows no language and no problem, only the Board that it is to draw on.

run          the Log as arrays, with its calls and the turns of its loops
boxes        what each container held, and when
parallel     a queue of rows and a queue of columns, as one
places       where an item or an index holds a row and a column
grids        a container as a grid over the board
streams      which site takes cells, and what is added for it to take
settling     whether to believe a stream, and which of its numbers is the row
frontier     when each cell joined and left; lanes   which strip it stands in, and of what kind
accesses     which sites touch the current cell or a neighbour
refusals     which test turned which neighbour away; reasons   how to say so
arrays       the code's own visited and dist; distances   which of its numbers is a cell's distance
variables    the plain values; texts turns them into ints
sentences    all that the player says; story   one sentence a step
clues        oddities that may explain a failure
follow       all of the above, into a Trace
direct       a Trace straight from our own solver's result
trace        Trace, which is plain data
"""
