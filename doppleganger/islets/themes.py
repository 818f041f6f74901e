"""A new island takes its looks and enemies from a theme. Each is that of one of the game's islands."""

from doppleganger.islets.landscape import Region
from doppleganger.islets.sketch import Sign
from doppleganger.islets.theme import Glow, Scatter, Theme

_SEA_TO_SAND = (Region.ALL, Region.OPEN_SEA, Region.LAGOON, Region.SHALLOWS, Region.LAND, Region.DRY)

# fmt: off
_CARIBBEAN = Theme(
    tier=1, level=1, music="caribbean", weather="sun", life=("gull", "butterfly", "fish"),
    chart=(135, 42), background="#1e66b2", tilesets=("sea", "caribbean_ground", "caribbean_props"),
    layers={
        "sea and sand": _SEA_TO_SAND,
        "dunes": (Region.DUNES,),
        "rock shelf": (Region.STONE, Region.POOL),
        "grass": (Region.GRASS, Region.LUSH, Region.WOOD),
        "meadow": (Region.MEADOW,),
        "path": (Region.PATH,),
        "thicket": (Region.WOOD,),
    },
    boat="boat_afloat",
    scenes={
        Sign.LAMP: (("torch", 0, 0),),
        Sign.CAMP: (
            ("tent", 0.2, -1.3), ("campfire", 0, 0.8), ("log", -1.1, 1.1), ("cargo", 1.7, -0.6),
            ("barrel", 2, 0.3), ("flag", -1.2, -1.2), ("drying_rack", 1.3, 1.8),
        ),
        Sign.WRECK: (
            ("wreck_bow", 0.5, -0.5), ("wreck_ribs_0", -1.6, 2.2), ("barrel_toppled", 1.5, 1.4),
            ("anchor", 0.2, 2.4), ("skeleton", -1.9, 0.5),
        ),
        Sign.MONUMENT: (
            ("idol", 0, 0), ("pillar_0", -1.8, 0.4), ("pillar_1", 1.8, 0.4), ("torch", -1, 0.9),
            ("torch", 1, 0.9), ("flagstones_0", 0, 1.5), ("flagstones_1", -0.8, 2.3),
            ("flagstones_0", 0.7, 2.5), ("flagstones_2", -0.1, 3.4), ("skeleton", 1.9, 2.4),
        ),
    },
    scatters=(
        Scatter(Region.WOOD, "tree_* tree_* palm_*", 0.8, 1.7),
        Scatter(Region.WOOD_EDGE, "bush_* fern_* broadleaf_*", 0.7, 0.8),
        Scatter(Region.WOOD, "bush_* broadleaf_*", 0.6, 0.8),
        Scatter(Region.ROCKS, "rock_[2-4]", 0.8, 1.2),
        Scatter(Region.BEACH, "palm_*", 0.12, 2.6),
        Scatter(Region.GLADE, "palm_* bush_[0-3] rock_1", 0.15, 2.6),
        Scatter(Region.GLADE, "tuft_* flowers_* fern_0", 0.3, 0.7),
        Scatter(Region.MEADOW, "flowers_* butterflies_*", 0.3, 0.5),
        Scatter(Region.BEACH, "shell_* pebbles_* starfish_* coconuts tuft_0", 0.12),
        Scatter(Region.TIDELINE, "seaweed_* starfish_* shell_*", 0.12),
        Scatter(Region.INSHORE, "sea_rock_* reef_* reef_*", 0.08, 1.5),
        Scatter(Region.POOL, "lilies_* lilies_* shoal_0", 0.25),
        Scatter(Region.OFFSHORE, "shoal_* reef_*", 0.02, 2),
    ),
    glows={},
    packs=("3 crab", "3 crab, 1 monkey", "2 crab, 2 monkey", "4 crab, 1 monkey"),
    elite={"enemy": "crab", "trait": "armoured", "name": "Barnacle Bill"},
)

_FORT = Theme(
    tier=2, level=4, music="fort", weather="autumn", life=("swallow", "butterfly", "fish"),
    chart=(420, 42), background="#2b5c88", tilesets=("fort_ground", "fort_props", "fort_walls"),
    layers={
        "evening sea and sand": _SEA_TO_SAND,
        "grass": (Region.GRASS, Region.LUSH, Region.WOOD),
        "clover": (Region.MEADOW,),
        "path": (Region.PATH,),
        "gravel": (Region.STONE,),
        "bracken": (Region.WOOD,),
        "moat": (Region.POOL,),
    },
    boat="boat_y",
    scenes={
        Sign.LAMP: (("torch", 0, 0),),
        Sign.CAMP: (
            ("bell_tent_x", 0.2, -1.3), ("campfire", 0, 0.8), ("log", -1.1, 1.1), ("butt_x_1", 1.9, -0.6),
            ("arrows_2", 2, 0.5), ("standard", -1.4, -1.2), ("bow_rack_x", 1.3, 1.8),
        ),
        Sign.WRECK: (
            ("siege_tower", 0.5, -0.5), ("gun_ne", -1.6, 1.8), ("arrows_2", 1.5, 1.4),
            ("gabions_x_0", 0.2, 2.4), ("black_flag", -1.7, 0.2),
        ),
        Sign.MONUMENT: (("windmill", 0, 0), ("sacks", -1.6, 0.8), ("haystack_1", 2, 0.6), ("hen_0", 0.3, 2)),
    },
    scatters=(
        Scatter(Region.WOOD, "tree_* tree_[01] poplar_* cypress_0", 0.8, 1.7),
        Scatter(Region.WOOD_EDGE, "bush_* fern_*", 0.7, 0.8),
        Scatter(Region.WOOD, "bush_[3-5]", 0.6, 0.8),
        Scatter(Region.ROCKS, "bluff_[34] rock_[12]", 0.8, 1.2),
        Scatter(Region.GLADE, "poplar_1 haystack_* stook bush_[0-2]", 0.15, 2.6),
        Scatter(Region.GLADE, "grass_* flowers_* arrows_0", 0.3, 0.7),
        Scatter(Region.MEADOW, "flowers_* sunflowers_*", 0.3, 0.5),
        Scatter(Region.BEACH, "pebbles_* tuft_1 grass_1 arrows_*", 0.12),
        Scatter(Region.INSHORE, "sea_rock_*", 0.06, 1.5),
        Scatter(Region.POOL, "lilies_*", 0.25),
    ),
    glows={"torch": Glow("#ffb050", 1.5)},
    packs=("2 archer", "1 boar, 2 archer", "1 shield_bearer, 1 surgeon, 1 archer", "1 drummer, 2 boar"),
    elite={"enemy": "archer", "trait": "swift", "name": "Quick Quentin"},
)

_GHOST = Theme(
    tier=2, level=4, music="ghost", weather="fog", life=("bat", "wisp", "fish"),
    chart=(218, 42), background="#22305a", tilesets=("wrecks_ground", "wrecks_props"),
    layers={
        "night sea and sand": _SEA_TO_SAND,
        "dunes": (Region.DUNES,),
        "rock shelf": (Region.STONE, Region.POOL),
        "grass": (Region.GRASS, Region.LUSH, Region.WOOD),
        "path": (Region.PATH,),
        "brambles": (Region.WOOD,),
    },
    boat="boat",
    scenes={
        Sign.LAMP: (("lantern_0", 0, 0),),
        Sign.CAMP: (
            ("capsized_0", 0.3, -1), ("lantern_1", -1.2, 0), ("cargo", 2, 0.2), ("barrel", 1.2, 0.9),
            ("oar_grave_0", -0.5, 1.8), ("oar_grave_1", 0.4, 2.3), ("bones", 0, 0.7),
        ),
        Sign.WRECK: (
            ("beached_0", 0.5, -0.5), ("crate", 1.5, 1.4), ("lantern_1", -1.8, 1.6), ("anchor", 0.2, 2.4),
            ("planks_2", -0.9, 2.3),
        ),
        Sign.MONUMENT: (
            ("lighthouse_stump", 0, -0.4), ("lantern_0", -1.5, 0.7), ("lighthouse_lamp", 2, 0.6),
            ("rubble_0", 0.7, 1.5), ("rubble_1", -0.8, 1.9), ("bones", 1.5, 2.6), ("bones", -1.6, 3.2),
        ),
    },
    scatters=(
        Scatter(Region.OFFSHORE, "foundering_* sunken_mast_*", 0.02, 12),
        Scatter(Region.WOOD, "dead_tree_* dead_tree_* fang_[0-3]", 0.7, 1.6),
        Scatter(Region.WOOD_EDGE, "thrift_* thrift_* marram_* glowcaps_0", 0.6, 0.8),
        Scatter(Region.WOOD, "thrift_* fang_[56]", 0.5, 0.8),
        Scatter(Region.ROCKS, "fang_[2-6]", 0.8, 1.2),
        Scatter(Region.GLADE, "dead_tree_* oar_grave_* fang_6", 0.2, 2.6),
        Scatter(Region.GLADE, "marram_* marram_* thrift_* glowcaps_1", 0.2),
        Scatter(Region.BEACH, "pebbles_* planks_* shell_* marram_* bones", 0.2),
        Scatter(Region.TIDELINE, "kelp_*", 0.14),
        Scatter(Region.POOL, "wisps_* kelp_0 barrel_adrift", 0.2, 1.5),
        Scatter(Region.INSHORE, "sea_fang_* barrel_adrift", 0.07, 2),
    ),
    glows={
        "lantern_*": Glow("#7dffb0", 3.5),
        "lighthouse_lamp": Glow("#7dffb0", 4.5),
        "wisps_*": Glow("#58c0a0", 2.5),
        "glowcaps_*": Glow("#58c0a0", 1.8),
    },
    packs=("3 skeleton", "3 wolf", "2 wolf, 2 skeleton", "5 skeleton"),
    elite={"enemy": "skeleton", "trait": "drowned", "name": "Davy Bones"},
)

_VOLCANIC = Theme(
    tier=3, level=7, music="volcanic", weather="ash", life=("bubble",),
    chart=(218, 228), background="#1b2342", tilesets=("volcanic_ground", "volcanic_props"),
    layers={
        "sea and black sand": _SEA_TO_SAND,
        "ash": (Region.GRASS, Region.LUSH),
        "lava field": (Region.BEDROCK, Region.POOL_RIM, Region.POOL, Region.POOL),
        "paving": (Region.PATH,),
        "sulphur": (Region.MEADOW,),
    },
    boat="boat_x",
    scenes={
        Sign.LAMP: (("brazier", 0, 0),),
        Sign.CAMP: (
            ("wrecked_tent", 0.2, -1), ("theodolite", 1.6, 0), ("brazier", -1.1, 0.4), ("banner", 1.5, -1.4),
            ("burnt_charts_0", 0.3, 0.7), ("notebooks_0", 1, 1.4), ("skeleton_0", -0.2, 1.8),
        ),
        Sign.WRECK: (
            ("dragon_jaw", -1.3, 0.9), ("dragon_skull", -1.3, 0.8), ("dragon_ribs_0", 0.2, 0.4),
            ("dragon_ribs_1", 1.1, -0.1), ("dragon_ribs_2", 1.9, -0.6), ("skull", 0.3, 2),
        ),
        Sign.MONUMENT: (
            ("throne", 0, 0), ("treasure_2", -1.5, 0), ("treasure_3", 1.5, 0), ("banner", -2.3, -0.4),
            ("banner", 2.3, -0.4), ("brazier", -2, 1.3), ("brazier", 2, 1.3), ("skeleton_1", 0.8, 2.2),
        ),
    },
    scatters=(
        Scatter(Region.WOOD, "columns_*", 1, 0.9),
        Scatter(Region.WOOD_EDGE, "obsidian_* charred_tree_* boulder_*", 0.3, 1.1),
        Scatter(Region.ROCKS, "boulder_* obsidian_*", 0.8, 1.2),
        Scatter(Region.MEADOW, "fumarole_*", 0.5, 2.6),
        Scatter(Region.MEADOW, "sulphur_*", 0.3),
        Scatter(Region.GLADE, "charred_tree_* obsidian_* skull_cairn", 0.2, 2.6),
        Scatter(Region.BEACH, "charred_tree_* boulder_0 obsidian_*", 0.08, 2.6),
        Scatter(Region.GLADE, "clinker_* clinker_* crater_* skull", 0.1),
        Scatter(Region.BEACH, "clinker_* clinker_* clinker_* sulphur_1 skeleton_0 skull", 0.08),
        Scatter(Region.INSHORE, "sea_stack_*", 0.04, 2),
    ),
    glows={"brazier": Glow("#ffa040", 3), "fumarole_*": Glow("#a07830", 1.5)},
    pool_glow=Glow("#ff7a2e", 3.5),
    packs=("3 skeleton", "3 wolf, 1 bombardier", "3 skeleton, 1 bombardier", "2 wolf, 3 skeleton"),
    elite={"enemy": "bombardier", "trait": "blazing", "name": "Cinder Jack"},
)

_REEF = Theme(
    tier=3, level=7, music="reef", weather="salt", life=("manta", "sprats"),
    chart=(130, 228), background="#58a6c2", tilesets=("reef_ground", "reef_props"),
    layers={
        "sea floor": (Region.ALL, Region.LAGOON, Region.LAND, Region.DRY),
        "ripples": (Region.DUNES,),
        "salt": (Region.STONE,),
        "sea grass": (Region.GRASS,),
        "shell grit": (Region.PATH,),
        "puddle": (Region.POOL,),
        "reef rock": (Region.WOOD, Region.WOOD),
    },
    boat="boat",
    scenes={
        Sign.LAMP: (("anchor_1", 0, 0),),
        Sign.CAMP: (
            ("diving_bell", 0.2, -1), ("air_pump", 2, -0.4), ("lobster_pot", -1.4, 0.4), ("buoy", 1.3, 1.8),
        ),
        Sign.WRECK: (("ship_3", 0.3, -0.8), ("cargo", 1.6, 1.4), ("kelp_2", -0.6, 1.8)),
        Sign.MONUMENT: (
            ("clam_2", 0, 0), ("fan_violet_1", -1.7, -0.3), ("tubes_teal_1", 1.7, -0.2), ("clam_0", 1.4, 1.3),
        ),
    },
    scatters=(
        Scatter(Region.WOOD, "staghorn_*_[23] table_*_1 fan_*_1 pillars_*", 0.9, 1.5),
        Scatter(Region.WOOD_EDGE, "brain_*_0 tubes_*_0 fan_*_0 vase_*", 0.6, 0.9),
        Scatter(Region.ROCKS, "rock_[1-4]", 0.8, 1.2),
        Scatter(Region.GLADE, "staghorn_*_1 table_*_0 clam_1", 0.15, 2.6),
        Scatter(Region.GLADE, "whips_* anemone_*", 0.2),
        Scatter(Region.BEACH, "shell_* pebbles_* starfish_* urchins fish_bones", 0.12),
        Scatter(Region.TIDELINE, "kelp_*", 0.08),
    ),
    glows={},
    packs=("2 jelly", "2 jelly, 1 puffer", "2 sandworm, 1 angler", "2 jelly, 1 angler, 1 ghost_eater"),
    elite={"enemy": "jelly", "trait": "drowned", "name": "Old Blancmange"},
)
# fmt: on

THEMES = {"caribbean": _CARIBBEAN, "fort": _FORT, "ghost": _GHOST, "reef": _REEF, "volcanic": _VOLCANIC}
