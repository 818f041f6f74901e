"""How she stands while she uses a skill. A pose starts from one of these."""

from baker.figures.captain.skeleton import Pose

TALL = Pose(hips=(0, 0, 16.6), sword_foot=(-2.8, 1, 0), ring_foot=(2.8, -1, 0), expression="focused")
WIDE = Pose(hips=(0, 0, 13.8), sword_foot=(-7, 1, 0), ring_foot=(7, -1, 0), expression="fierce")
CROUCH = Pose(
    hips=(0, 2, 10.5),
    lean=24,
    nod=10,
    sword_foot=(-5, 2, 0),
    ring_foot=(5, -3, 0),
    trail=(0, 1, 1),
    expression="focused",
)
STRIDE = Pose(hips=(0, -2, 13.2), sword_foot=(-3.5, -9, 0), ring_foot=(4, 6, 0), expression="fierce")
