"""Running Python.

source, capture   make a Program from text, or from a live function
runner            the parent's side
child             the child process                 compiling   a Program as something to call
meter             counts steps                      interpreter makes each run feel like a `python` of its own
stopwatch         ends a run that is out of time    trial       keeps a trial edit from doing harm
rewrite           puts hooks into the code          conditions  the hooks in a condition, and what each skips
record            the hooks, which write the Log    containers  what they know of lists, sets and queues
values            live values as plain ones         lists       every list after every line, on request
"""
