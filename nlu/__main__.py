from nlu.cli import main

main(prog_name="nlu")
