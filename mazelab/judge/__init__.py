"""Running a learner's code in a child process, and judging it.

program     what is run, as plain data           source, capture   make one from text, or a live function
submission  a Program with its problem           runner            the parent's side: limits and clean-up
child       the child process                    compiling, meter  put hooks in the code, and count steps
hunt        finds and shrinks a failing case     evidence          what can be learnt about it
mistakes    names what went wrong                report            the result, as plain data
remarks     plain facts where it has no name     streams           the child's input and output
check       the whole of `check`                 replay            the part of `watch` that needs no display
"""
