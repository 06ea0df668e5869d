"""The format of an input, inferred from samples: how to read it, write it, make more like it and shrink it.

format      a Format, its cases, and how they are written and read
values      a function's arguments as text, the way LeetCode shows them
from_text   the Formats that some samples of standard input may have
from_values the Format of some samples of arguments
rules       what holds in every sample, such as a symbol that occurs just once; they are found by
            number_rules, grid_rules and list_rules
making      new cases that keep those rules
shrinking   simpler cases
telling     a Format in words
"""
