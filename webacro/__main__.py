from webacro.cli import main

main()
