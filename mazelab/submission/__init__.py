"""A learner's code, matched with a problem: what `check` and `watch` both begin with.

submit   finds the Program and the problem, and makes a Job of a case
replay   runs a Job, and has its Log turned into a Trace
"""
