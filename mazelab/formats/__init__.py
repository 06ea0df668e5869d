"""The format of an input: how to read it, write it, make more like it and shrink it.

format      a Format, its cases, and how they are written and read
values      a function's arguments as text, the way LeetCode shows them
shrinking   simpler cases

A problem declares its format:
declaration reads that, with the help of keys and formulas
domains     what each field may hold
space       all the inputs that are allowed

`compare` infers one from samples:
from_text   the Formats that some samples of standard input may have
from_values the Format of some samples of arguments
rules       what holds in every sample, such as a symbol that occurs just once; they are found by
            number_rules, grid_rules, list_rules and place_rules
making      new cases that keep those rules
winding     grids with long slopes and corridors
varying     a case with one small change
telling     a Format in words
"""
