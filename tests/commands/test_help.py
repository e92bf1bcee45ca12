import subprocess
import sys

import click
from click.testing import CliRunner

from groundbook.commands import main


def help_of(*command):
    return CliRunner().invoke(main, [*command, "--help"], terminal_width=78).stdout


def test_help_lists_the_commands_by_job_each_on_one_line():
    first, *others = help_of().partition("\nCheck answers:\n")[2].split("\n\n")
    lines = [*first.splitlines(), *(line for job in others for line in job.splitlines()[1:])]
    assert others
    assert lines[0].split()[0] == "check"
    assert [line.split()[0] for line in lines] == list(main.commands)
    assert all(line.endswith(".") and "..." not in line for line in lines)


def test_no_line_of_a_group_is_cut_short():
    for name, group in main.commands.items():
        if isinstance(group, click.Group):
            listed = " ".join(help_of(name).partition("Commands:")[2].split())
            for command in group.commands.values():
                opening = " ".join(command.help.split()).partition(". ")[0]
                # A line may be broken at a hyphen.
                assert opening.replace("- ", "-") in listed.replace("- ", "-")


def test_help_imports_no_command():
    command = [sys.executable, "-X", "importtime", "-m", "groundbook", "--help"]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "groundbook.commands.options" in said
    # Python times only what an import statement loads, so these stand for the commands.
    assert "groundbook.commands.groups" not in said
    assert "groundbook.ledger.registry" not in said
