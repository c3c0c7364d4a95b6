"""The extension's entry to the core. extension/protocol.ts describes each request and reply."""

import json

from ..model import HeadrowError, Message
from .requests import Attachment, Engine, UnknownDocumentError
from .shapes import Json
from .wire import message_json, unexpected

__all__ = ["Engine", "answer", "reply_to"]

_OUT_OF_MEMORY = Message(
    "outOfMemory",
    "The browser ran out of memory for this. Try fewer pages, or the headrow command.",
)

_engine = Engine()


def answer(name: str, payload: str, data: Attachment = None) -> tuple[str, bytes | None]:
    """The reply as JSON, and beside it the file that the request made, if any."""
    reply = reply_to(_engine, name, json.loads(payload), data)
    file = reply.pop("bytes", None)
    return json.dumps(reply, separators=(",", ":")), file


def reply_to(engine: Engine, name: str, payload: Json, data: Attachment = None) -> Json:
    try:
        result = engine.handle(name, payload, data)
    except UnknownDocumentError as error:
        return {"fault": _fault("engine", error.message) | {"recoverable": True}}
    except HeadrowError as error:
        kind = "password" if "password" in error.message.key.lower() else "input"
        return {"fault": _fault(kind, error.message)}
    except MemoryError:
        # WebAssembly never gives memory back, so only a new worker has room again.
        return {"fault": _fault("engine", _OUT_OF_MEMORY), "fatal": True}
    except Exception as error:
        return {"fault": _fault("engine", unexpected(error))}
    if isinstance(result, tuple):
        return {"result": result[0], "bytes": result[1]}
    return {"result": result}


def _fault(kind: str, message: Message) -> Json:
    return {"kind": kind, "message": message_json(message)}
