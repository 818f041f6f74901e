"""The pictures of the skills in the precision branch, and of all that the captain's skills send flying."""

from pathlib import Path

from baker.effects import gunnery, missiles
from baker.effects.stage import as_effects, cycle, headed, once
from baker.sheet import write_sheet


def bake() -> list[Path]:
    sprites = {
        "keg_blast": once(9, 104, gunnery.keg_blast),
        "small_blast": once(7, 52, gunnery.small_blast),
        "parting_smoke": once(8, 52, gunnery.parting_smoke),
        "flare_burst": once(10, 122, gunnery.flare_burst),
        "blinding": once(8, 140, gunnery.blinding),
        "beacon_flash": once(6, 52, gunnery.beacon_flash),
        "broadside_hit": once(9, 100, gunnery.broadside_hit),
        "great_ball": once(10, 122, gunnery.great_ball),
        "splinters": once(6, 52, gunnery.splinters),
        "tar_pool": cycle(8, 86, gunnery.tar_pool),
        "caltrops": cycle(8, 80, gunnery.caltrops),
        "flare_glow": cycle(8, 118, gunnery.flare_glow),
        "gust": cycle(6, 42, missiles.gust),
        "keg": cycle(8, 18, missiles.keg),
        "flare": cycle(6, 22, missiles.flare),
        "wail_burst": once(5, 26, missiles.wail_burst),
        "splinter_burst": once(4, 18, missiles.splinter_burst),
        "ghost_bullet_burst": once(4, 14, missiles.ghost_bullet_burst),
        **headed("wail", 4, 26, missiles.wail),
        **headed("harpoon", 3, 38, missiles.harpoon),
        **headed("splinter", 2, 10, missiles.splinter),
        **headed("wind_arc", 3, 38, missiles.wind_arc),
        **headed("ghost_bullet", 3, 22, missiles.ghost_bullet),
    }
    return write_sheet("precision_skills", as_effects(sprites))
