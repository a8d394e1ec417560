"""The errata, written apart from `spec/` so that a wrong patch there does not vouch for itself.

Each patch finds its place by shape, so it also applies to a draft. Two are about whole frames
and live with those: the empty batch in `oracle`, the task as an answer in `schema`.
"""


def apply(schema):
    """Patch the definitions of a freshly loaded `Schema`."""
    _form_answers_may_be_fractions(schema)
    _json_value_is_any_json(schema)
    _unreadable_requests_have_a_null_id(schema)
    _all_params_have_meta(schema)
    _capabilities_have_extensions(schema)


def _form_answers_may_be_fractions(schema):
    if "ElicitResult" not in schema.definitions:
        return
    answer = schema.members("ElicitResult")["content"]["additionalProperties"]
    for arm in answer.get("anyOf", [answer]):
        if isinstance(arm.get("type"), list):
            arm["type"] = ["number" if kind == "integer" else kind for kind in arm["type"]]


def _json_value_is_any_json(schema):
    if "JSONValue" in schema.definitions:
        schema.definitions["JSONValue"] = {}


def _unreadable_requests_have_a_null_id(schema):
    envelope = schema.definitions.get(schema.envelopes["error"], {})
    if "id" in envelope.get("required", ()):
        envelope["properties"]["id"] = {"anyOf": [envelope["properties"]["id"], {"type": "null"}]}


def _all_params_have_meta(schema):
    token = {"progressToken": {"$ref": "ProgressToken"}}
    for method in schema.methods.values():
        meta = {"type": "object", "properties": token if method.kind == "request" else {}}
        params = schema.resolve(schema.members(method.definition)["params"])
        if "properties" in params:
            params["properties"].setdefault("_meta", meta)


def _capabilities_have_extensions(schema):
    extensions = {"type": "object", "additionalProperties": {"type": "object"}}
    for name in ("ClientCapabilities", "ServerCapabilities"):
        if name in schema.definitions:
            schema.members(name).setdefault("extensions", extensions)
