"""A photograph becomes a flat, square sheet."""

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from headrow.model import Box
from headrow.read.picture.pose.desk import WHOLE, without_desk
from headrow.read.picture.pose.flattening import Bend, bend_of, flattened
from headrow.read.picture.pose.posing import Pose
from headrow.read.picture.pose.straightening import Slant, slant_of
from tests.pictures import PORTS, printed, slip

CORES = [Box(160, 140, 300, 152), Box(160, 250, 420, 262)]


def ledger():
    return np.asarray(printed(slip([row * 2 for row in PORTS * 5], widths=[70] * 6), 150))


def warped(pixels, down, across):
    ys, xs = np.indices(pixels.shape, float)
    y, x = ys / len(pixels) - 0.5, xs / pixels.shape[1] - 0.5
    return ndimage.map_coordinates(pixels, [ys - down(x, y), xs - across(x, y)], order=1, cval=255)


def sharpness(pixels, axis):
    return np.square(np.diff(pixels.mean(axis=axis))).sum()


@pytest.mark.parametrize(
    ("down", "across"),
    [
        pytest.param(lambda x, y: 14 * (x + 0.5) ** 3, lambda x, y: 0, id="curled"),
        pytest.param(lambda x, y: 12 * np.exp(-20 * (x + y) ** 2), lambda x, y: 0, id="creased"),
        pytest.param(lambda x, y: 25 * abs(x), lambda x, y: 25 * abs(y), id="folded twice"),
    ],
)
def test_bent_paper_is_flattened(down, across):
    flat = ledger()
    bent = warped(flat, down, across)
    mended = flattened(bent, bend_of(bent))
    assert sharpness(bent, 1) < 0.2 * sharpness(flat, 1)
    for axis in (0, 1):
        assert sharpness(mended, axis) > 0.3 * sharpness(flat, axis)


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 3), (300, 300)])
def test_a_blank_picture_has_no_pose(shape):
    blank = np.full(shape, 255, np.uint8)
    assert (slant_of(blank), bend_of(blank)) == (Slant(), Bend())


def test_flat_paper_is_left_alone():
    assert bend_of(ledger()) == Bend()


def test_a_screenshot_with_an_odd_number_of_rows_is_not_turned():
    screen = np.full((701, 901), 255, np.uint8)
    screen[40::30, 50:850] = 0
    assert slant_of(screen) == Slant()


@pytest.mark.parametrize("degrees", [1.5, -33])
def test_the_print_sets_the_turn_and_a_copiers_frame_does_not(degrees):
    turned = printed(slip(), 100).rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor=255)
    copy = np.pad(np.pad(np.pad(turned, 300, constant_values=255), 30), 30, constant_values=255)
    assert -np.degrees(np.arctan(slant_of(copy).level)) == pytest.approx(degrees, abs=0.2)


def test_a_sheet_is_cut_out_of_its_desk():
    photo = np.random.default_rng(1).integers(60, 130, (400, 1), np.uint8).repeat(600, 1)
    photo[80:330, 100:500] = 210
    sheet, cores, _ = without_desk(photo, CORES, 20)
    assert sheet.min() == 210
    assert cores[0].left > 20
    assert cores[1].right + 20 < sheet.shape[1]


def test_a_dark_bar_below_the_text_is_no_desk():
    scan = np.full((600, 600), 240, np.uint8)
    scan[310:340] = 90
    assert without_desk(scan, CORES, 20)[2] == WHOLE


def test_the_picture_that_is_shown_is_posed_like_the_one_that_is_read():
    grey = ledger()
    bend = bend_of(warped(grey, lambda x, y: 25 * abs(x), lambda x, y: 25 * abs(y)))
    pose = Pose(Slant(), 3, bend, Box(0.1, 0.2, 0.9, 1))
    columns, rows, rgba = pose.shown(
        *grey.shape[::-1], Image.fromarray(grey).convert("RGBA").tobytes()
    )
    shown = np.frombuffer(rgba, np.uint8).reshape(rows, columns, 4)
    assert np.array_equal(shown[..., 1], pose.applied(grey))
    assert shown[..., 3].min() == 255
