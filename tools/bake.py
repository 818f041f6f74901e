"""Bake the game's art and sound, redoing only the recipes whose code changed."""

import argparse
import time

from baker import catalog


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", nargs="*", metavar="RECIPE", help=", ".join(catalog.recipe_names()))
    parser.add_argument("--force", action="store_true", help="bake even what is up to date")
    arguments = parser.parse_args()
    for name in arguments.recipes or catalog.recipe_names():
        if name not in catalog.recipe_names():
            parser.error(f"there is no recipe called {name!r}")
        if arguments.force or catalog.is_stale(name):
            started = time.perf_counter()
            files = catalog.bake(name)
            print(f"{name}: {len(files)} files in {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
