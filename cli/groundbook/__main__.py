from groundbook.commands import main

main(prog_name="groundbook")
