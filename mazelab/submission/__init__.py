"""A learner's code, with its input: what `check`, `compare` and `watch` all begin with.

submit   finds the Program and the problem, and makes a Job of a case
own      the same for any program on its own input, with no problem
watching chooses between the two, for `watch`
replay   runs a Job, and has its Log turned into a Trace
"""
