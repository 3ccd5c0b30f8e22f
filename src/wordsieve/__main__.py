from wordsieve.cli.main import launch

launch()
