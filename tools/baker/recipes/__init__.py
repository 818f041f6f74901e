"""One module per recipe, each with `bake() -> list[Path]` that returns the files it wrote."""
