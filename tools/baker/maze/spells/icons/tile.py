"""The skies that tell the classes' icons apart."""

from baker.interface.canvas import Canvas
from baker.interface.palette import Ramp
from baker.interface.shapes import Point
from baker.interface.skills.tile import SIZE, tile

ROSE_SKY: Ramp = ("#240c2c", "#40143c", "#641c50", "#8c2864", "#b43c78")
NIGHT_SKY: Ramp = ("#120c2c", "#1e1648", "#2e226c", "#443494", "#6050bc")
DAWN_SKY: Ramp = ("#2c1824", "#4c2828", "#74402c", "#9c602c", "#c48834")
BLOOD_SKY: Ramp = ("#280c24", "#48102c", "#701830", "#9c2430", "#c8402c")
STEEL_SKY: Ramp = ("#10162c", "#1a2844", "#263e60", "#345880", "#4878a0")
FOREST_SKY: Ramp = ("#0c1c20", "#122e28", "#1a4630", "#286438", "#408440")
SHADOW_SKY: Ramp = ("#120e1e", "#201a30", "#322a48", "#483e60", "#62567c")


def sky(ramp: Ramp, focus: Point = (12, 12)) -> Canvas:
    return tile(ramp, focus, Canvas(SIZE, SIZE))
