"""Judging a learner's code.

check      the whole of `check`                 hunt       finds and shrinks a failing case
evidence   what can be learnt about that case   mistakes   names what went wrong
remarks    plain facts where it has no name     report     the result, as plain data
"""
