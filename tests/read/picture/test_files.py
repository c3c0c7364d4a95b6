"""Picture files as they come, and what is refused before any model runs."""

import struct

import pytest
from PIL import Image

import headrow
from headrow import limits
from headrow.read.picture import native
from headrow.read.picture.signatures import stated_size
from headrow.read.picture.tasks import Task
from tests.pictures import saved

GREY = Image.new("L", (37, 21), 128)


def decoded(data, most_pixels=10_000):
    shape, rgba = native.perform(Task("decode", (most_pixels,), data))
    return Image.frombytes("RGBA", (shape[1], shape[0]), rgba)


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ("PNG", {}),
        ("JPEG", {"comment": b"\xff\xc0 is no frame here"}),
        ("JPEG", {"progressive": True}),
        ("WEBP", {}),
        ("WEBP", {"lossless": True}),
        ("WEBP", {"xmp": b"<x/>"}),
    ],
)
def test_the_size_is_read_from_the_header(format, options):
    assert stated_size(saved(GREY, format, **options)) == (37, 21)


def test_too_many_pixels_are_refused_before_anything_is_loaded(monkeypatch):
    monkeypatch.setattr(native, "perform", None)
    header = saved(GREY)[:16] + struct.pack(">II", limits.PIXELS // 1000 + 1, 1000)
    with pytest.raises(headrow.LimitError, match="64 million pixels"):
        headrow.read(header)


def test_the_limit_holds_for_a_scan_in_a_pdf(monkeypatch):
    monkeypatch.setattr(limits, "PIXELS", 700)
    with pytest.raises(headrow.HeadrowError, match="million pixels"):
        headrow.read(saved(GREY, "PDF"))


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("length", [14, 400])
def test_a_file_cut_short_is_damaged(format, length):
    with pytest.raises(headrow.HeadrowError, match="picture is damaged"):
        headrow.read(saved(Image.effect_noise((80, 80), 60), format)[:length])


def test_transparency_is_white_paper():
    assert decoded(saved(Image.new("RGBA", (2, 2)))).getpixel((0, 0)) == (255, 255, 255, 255)


def test_sixteen_bits_keep_their_tone():
    assert decoded(saved(Image.new("I;16", (2, 2), 0x4000))).getpixel((0, 0))[0] == 0x40


def test_a_camera_says_which_way_is_up_and_its_pixels_are_thinned():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert decoded(saved(GREY, "JPEG", exif=exif), most_pixels=200).size == (10, 18)
