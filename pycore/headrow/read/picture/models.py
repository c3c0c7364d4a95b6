"""PaddleOCR's two models: from the folder that HEADROW_OCR_MODELS names, or from their makers."""

import logging
import os
from pathlib import Path
from typing import Any, NamedTuple

from ...model import HeadrowError, Message

FOLDER_VARIABLE = "HEADROW_OCR_MODELS"

_NOT_IN_FOLDER = Message(
    "modelsNotInFolder",
    "HEADROW_OCR_MODELS names {0}, which lacks the recognition models. It should hold {1}.",
)
_NOT_DOWNLOADED = Message(
    "modelsNotDownloaded",
    "The recognition models could not be downloaded from Hugging Face. "
    "Try again online, or set HEADROW_OCR_MODELS to a folder that holds them.",
)
_UNUSABLE = Message("modelsUnusable", "{0} is not a usable recognition model. Get a new copy.")

_MAKER = "PaddlePaddle"
_DETECTION, _RECOGNITION = "PP-OCRv6_small_det_onnx", "PP-OCRv6_small_rec_onnx"
_ON_HUB = (
    (_DETECTION, "inference.onnx"),
    (_RECOGNITION, "inference.onnx"),
    (_RECOGNITION, "inference.yml"),
)
_IN_RAPIDOCR = ("PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx")


class Models(NamedTuple):
    detect: Path
    recognise: Path
    settings: Path | None = None  # lists the characters, unless the model itself does

    def characters(self) -> str:
        """One a line."""
        if not self.settings:
            listed = session(self.recognise).get_modelmeta().custom_metadata_map.get("character")
            if not listed:
                raise HeadrowError(_UNUSABLE.about(self.recognise))
            return str(listed)
        import yaml

        # The base loader leaves `0` and `~` as they are written.
        settings = yaml.load(self.settings.read_bytes(), yaml.BaseLoader)
        return "\n".join(settings["PostProcess"]["character_dict"])


def find_models() -> Models:
    folder = os.environ.get(FOLDER_VARIABLE)
    return _in_folder(Path(folder).expanduser()) if folder else _from_hub()


def session(model: Path) -> Any:
    # ONNX Runtime reports its use to Microsoft unless it is told not to before it loads.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3  # errors
    options.enable_cpu_mem_arena = False  # it would keep the most that any page needed
    options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS") or 0)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    except Exception as error:  # its errors have no class in common
        raise HeadrowError(_UNUSABLE.about(model)) from error


def _in_folder(folder: Path) -> Models:
    for files in ([folder / n for n in _IN_RAPIDOCR], [folder.joinpath(*f) for f in _ON_HUB]):
        if all(file.is_file() for file in files):
            return Models(*files)
    raise HeadrowError(_NOT_IN_FOLDER.about(folder, ", ".join(_IN_RAPIDOCR)))


def _from_hub() -> Models:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # or its client describes this machine to the hub
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    wanted = [(f"{_MAKER}/{model}", file) for model, file in _ON_HUB]
    paths = [path for one in wanted if isinstance(path := try_to_load_from_cache(*one), str)]
    if len(paths) < len(wanted):
        logging.getLogger("headrow").warning(
            "Headrow is downloading its text recognition models (31 MB) from Hugging Face, once. "
            "Nothing of the document is sent."
        )
        try:
            paths = [hf_hub_download(model, file, token=False) for model, file in wanted]
        except Exception as error:  # the client's, the network library's or the disk's
            raise HeadrowError(_NOT_DOWNLOADED) from error
    return Models(*map(Path, paths))
