from trickshot.cli import main

main()
