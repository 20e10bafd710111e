# An invented kernel tree that agrees with ../database.yaml.
VERSION = 6
PATCHLEVEL = 12
SUBLEVEL = 3
