"""Wording that many messages share."""


def counted(number: int | str, noun: str) -> str:
    return f"{number} {noun}{'s' * (int(number) != 1)}"
