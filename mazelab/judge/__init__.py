"""Running a learner's code in a child process, and judging it.

program    what is run, as plain data        source     makes one from a file or text
child      the child process                 capture    makes one from a live function
meter      counts a run's steps              runner     the parent's side: limits and clean-up
hunt       finds and shrinks a failing case  mistakes   names what went wrong
check      the whole of `check`              report     its result, as plain data
"""
