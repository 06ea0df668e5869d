"""From a Log to a Trace. This knows no language and no problem. It is given a Board to draw on, or finds one.

run          the Log as arrays, with its calls and the turns of its loops
boxes        what each container held, and when
parallel     a queue of rows and a queue of columns, as one
places       where an item or an index holds a row and a column
grids        a container as a grid over the board
streams      which site takes cells, and what is added for it to take
settling     whether to believe a stream, and which of its numbers is the row
sharing      two searches that use one queue in turn
lays         how a table lies as a grid, where no problem gives a board
touches      what the first expansions do with each table
agreement    which of an item's numbers are its cell in such a table
survey       which streams walk such a table
ground       that grid through the whole run
states       the streams that are on no grid
frontier     when each cell joined and left
lanes        which strip a cell stands in, and of what kind
accesses     which sites touch the current cell or a neighbour
indices      which cell a site would have touched
refusals     which test turned which neighbour away
reasons      how to say so
marks        the history of each table that a search uses
timeline     a table's cells at any tick, held against what the code reads
arrays       those tables as the player draws them
layers       which layer of those arrays an entry is in
distances    which of the code's numbers is a cell's distance
route        the way to where the search ended
listing      the lines of code to show
variables    the plain values
texts        values as the ints that a Trace holds
sentences    all that the player says
story        one sentence a step
clues        oddities that may explain a failure
rounds       where each of many searches begins
drawing      the searches, into a Trace
follow       all of the above, into a Trace
direct       a Trace straight from our own solver's result
trace        Trace, which is plain data
"""
