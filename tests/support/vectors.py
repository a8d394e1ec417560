"""Reads an export's vectors, and works out by a package's public interface what they should say."""

import json

from .samples import PEER


def read_vectors(folder):
    files = sorted(folder.glob("vectors/*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


def vector_of(sample, target, allow_loss, extensions=()):
    """A vector without its outcome."""
    return {
        "id": f"{sample.name}:{target}:{allow_loss}",
        "from": sample.revision,
        "to": target,
        "sender": sample.sender,
        "method": sample.answers,
        "allow_loss": allow_loss,
        "extensions": extensions,
        "input": sample.frame,
    }


def outcome_of(vector, package, protocol):
    """Its `output` and `notes`, or its `refused`."""

    def codec(revision, role):
        hosts = protocol["extensions"]
        on = [name for name in vector.get("extensions", ()) if revision in hosts[name]["revisions"]]
        return package.Codec(revision, role, allow_loss=vector["allow_loss"], extensions=on)

    reader = codec(vector["from"], PEER[vector["sender"]])
    writer = codec(vector["to"], vector["sender"])
    notes = []
    try:
        message = reader.decode(json.dumps(vector["input"]), answers=vector["method"], notes=notes)
        for entry in message.items if isinstance(vector["input"], list) else ():
            if isinstance(entry, Exception):
                raise entry
        output = json.loads(writer.encode(message, answers=vector["method"], notes=notes))
    except package.DecodeError as error:
        return {"refused": {"kind": "unreadable", "path": error.path}}
    except package.EncodeError as error:
        kind = "unsupported" if isinstance(error, package.VersionError) else "invalid"
        return {"refused": {"kind": kind, "path": error.path}}
    places = sorted({(note.path, note.code) for note in notes})
    return {"output": output, "notes": [{"code": code, "path": path} for path, code in places]}
