import numpy as np
import pytest
from scipy import ndimage

from wordsieve.kernels.areas import areas_of


@pytest.mark.parametrize("diagonally", [False, True])
def test_areas_are_those_of_scipy(diagonally):
    draw = np.random.default_rng(1)
    pictures = [draw.random(draw.integers(1, 30, 2)) < draw.random() for _ in range(200)]
    for picture in (*pictures, np.indices((9, 9)).sum(axis=0) % 2 == 0):
        labels, count = ndimage.label(picture, np.ones((3, 3)) if diagonally else None)
        boxes = [[a.start, a.stop, b.start, b.stop] for a, b in ndimage.find_objects(labels)]
        found = areas_of(picture, diagonally=diagonally)
        assert (found.labels.tolist(), found.boxes[1:].tolist()) == (labels.tolist(), boxes)
        assert found.sizes.tolist() == np.bincount(labels.ravel(), minlength=count + 1).tolist()
