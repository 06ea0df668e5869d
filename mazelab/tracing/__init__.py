"""Following unmodified code through a maze.

rewrite     puts hooks into the code
record      the hooks: they log lines, variables, and what is done to containers, as `ops`
parallel    a queue of rows and a queue of columns, as one
timeline    how deep each logged line is, and which lines belong to one cell's expansion
places      where an item or an index holds a row and a column
roles       which container is the frontier
accesses    which sites touch the current cell or a neighbour
frontier    when each cell joined and left
neighbours  which neighbour was under test when
arrays      the code's own visited and dist
distances   which of the code's numbers is a cell's distance
variables   the plain values; `values` turns them into ints
lists       what each list holds after each line, for code with no search
clues       oddities that may explain a failure
story       one sentence a step
follow      all of the above, into a Trace
direct      a Trace straight from our own solver's result
trace       Trace, which is plain data
"""
