"""Outlines are smooth lines round the blocked samples of a grid."""

import contourpy
import numpy as np
import scipy
from numpy.typing import NDArray

_SOFTNESS, _REACH = 0.7, 3


def traced(blocked: NDArray[np.bool_]) -> list[NDArray[np.float64]]:
    """Return the outlines, each with a row of x and y for each of its points, in samples."""
    if blocked.all() or not blocked.any():
        return []
    rows, columns = _where_it_varies(blocked), _where_it_varies(blocked.T)
    softened = scipy.ndimage.gaussian_filter(blocked[rows, columns], _SOFTNESS, output=float, radius=_REACH)
    x, y = np.arange(blocked.shape[1])[columns], np.arange(blocked.shape[0])[rows]
    return list(map(np.asarray, contourpy.contour_generator(x, y, softened, line_type="Separate").lines(0.5)))


def _where_it_varies(blocked: NDArray[np.bool_]) -> slice:
    """Return the rows that differ from the corner, with room for the blur. Often half a map is open sea."""
    rows = np.flatnonzero((blocked != blocked[0, 0]).any(axis=1))
    return slice(max(rows[0] - _REACH, 0), rows[-1] + 1 + _REACH)
