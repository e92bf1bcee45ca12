"""A command that has commands of its own."""

import sys

import click


class Group(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Each with its whole first sentence. click would cut that to one line."""
        listed = sorted(self.commands.items())
        with formatter.section("Commands"):
            formatter.write_dl([(name, at.get_short_help_str(sys.maxsize)) for name, at in listed])
