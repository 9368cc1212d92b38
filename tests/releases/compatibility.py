"""Finds what a program written for a release could no longer rely on. Additions are no fault."""

import math

LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
# A client may match on every value of an enumeration, so only these may gain values in answers.
OPEN_ENUMERATIONS = ("Snapshot.rated_reason",)


def broken_promises(released, current):
    """A sentence for each fault, given two results of `surface.describe`."""
    schemas = _Schemas(released["openapi"], current["openapi"])
    old, new = _promises(released), _promises(current)
    faults = [f"schema {name} has gone" for name in schemas.old if name not in schemas.new]
    for name, promise in old.items():
        if name not in new:
            faults.append(f"{name} has gone")
            continue
        for fact, value in promise.get("facts", {}).items():
            if (now := new[name].get("facts", {}).get(fact)) != value:
                faults.append(f"{name}: its {fact} was {value}, and is {now}")
        for direction in promise.keys() & {"accepts", "gives"}:
            now = new[name].get(direction, {})
            faults += schemas.compare(promise[direction], now, name, direction == "accepts")
    return sorted(set(faults))


def _promises(surface):
    promises = {}
    for part in surface.keys() - {"openapi"}:
        promises |= {f"{part}: {name}": promise for name, promise in surface[part].items()}
    for path, operations in surface["openapi"]["paths"].items():
        for method, operation in operations.items():
            promises[f"{method.upper()} {path}"] = _operation(operation)
    promises["the snapshot"] = {"gives": {"$ref": "#/components/schemas/Snapshot"}}
    return promises


def _operation(operation):
    inputs, required = {}, []
    for parameter in operation.get("parameters", []):
        name = f"{parameter['in']} {parameter['name']}"
        inputs[name] = parameter["schema"]
        required += [name] if parameter.get("required") else []
    body = operation.get("requestBody", {})
    for media_type, content in body.get("content", {}).items():
        inputs[media_type] = content["schema"]
        required += [media_type] if body.get("required") else []
    outputs = {
        f"{status} {media_type}": content.get("schema", {})
        for status, response in operation["responses"].items()
        for media_type, content in response.get("content", {}).items()
    }
    return {
        "accepts": {"type": "object", "properties": inputs, "required": required},
        "gives": {"type": "object", "properties": outputs},
        "facts": {"operation id": operation["operationId"]},
    }


class _Schemas:
    """Compares two JSON schemas. An input may only widen, and an output may only gain fields."""

    def __init__(self, released, current):
        self.old = released["components"]["schemas"]
        self.new = current["components"]["schemas"]
        self._entered = set()
        self._open = [
            self.old[schema]["properties"][field]["enum"]
            for schema, field in (each.split(".") for each in OPEN_ENUMERATIONS)
        ]

    def compare(self, old, new, where, is_input):
        if is_input and "default" in old and new.get("default") != old["default"]:
            yield f"{where}: its default was {old['default']!r}, and is {new.get('default')!r}"
        olds, news = _alternatives(old, self.old), _alternatives(new, self.new)
        if is_input and "anything" in news:
            return
        lost, gained = olds.keys() - news.keys(), news.keys() - olds.keys()
        if lost or (gained and not is_input):
            yield f"{where} was {' or '.join(olds)}, and is {' or '.join(news)}"
        for kind in olds.keys() & news.keys():
            yield from self._compare_kind(olds[kind], news[kind], where, is_input)

    def _compare_kind(self, old, new, where, is_input):
        if name := old.get("name"):
            if new.get("name") != name:
                # An input may move to a schema of its own, as long as that accepts the same.
                if not is_input:
                    yield f"{where} was {name}, and is {new.get('name', 'unnamed')}"
            elif (name, is_input) in self._entered:
                return
            else:
                self._entered.add((name, is_input))
                where = name
        yield from self._compare_values(old, new, where, is_input)
        yield from self._compare_fields(old, new, where, is_input)
        if is_input:
            yield from _tightened_limits(old, new, where)
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                now = new[key] if isinstance(new.get(key), dict) else {}
                yield from self.compare(old[key], now, f"{where}[]", is_input)
        if len(old.get("prefixItems", [])) != len(new.get("prefixItems", [])):
            yield f"{where} has changed its length"
        pairs = zip(old.get("prefixItems", []), new.get("prefixItems", []), strict=False)
        for index, pair in enumerate(pairs):
            yield from self.compare(*pair, f"{where}[{index}]", is_input)

    def _compare_values(self, old, new, where, is_input):
        before, now = _values(old), _values(new)
        if before is not None and now is not None:
            yield from (f"{where} has lost {each!r}" for each in before if each not in now)
            if not is_input and before not in self._open:
                yield from (f"{where} has gained {each!r}" for each in now if each not in before)
        elif is_input and now is not None:
            yield f"{where} now takes only {now}"
        elif not is_input and before is not None:
            yield f"{where} is no longer one of {before}"

    def _compare_fields(self, old, new, where, is_input):
        fields = new.get("properties", {})
        for name, field in old.get("properties", {}).items():
            if name in fields:
                yield from self.compare(field, fields[name], f"{where}.{name}", is_input)
            else:
                yield f"{where}.{name} has gone"
        before, now = set(old.get("required", [])), set(new.get("required", []))
        if is_input:
            yield from (f"{where}.{name} is now required" for name in now - before)
        else:
            yield from (f"{where}.{name} may now be absent" for name in before - now & {*fields})


def _alternatives(schema, named):
    """Each type that a schema allows, with the schema for that type."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return _alternatives({**named[name], "name": name}, named)
    if options := schema.get("anyOf") or schema.get("oneOf"):
        found = {}
        for option in options:
            for kind, each in _alternatives(option, named).items():
                found[each.get("name", kind) if kind in found else kind] = each
        return found
    return {schema.get("type", "one of" if "enum" in schema else "anything"): schema}


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


def _tightened_limits(old, new, where):
    for limit in LOWER_LIMITS:
        if new.get(limit, -math.inf) > old.get(limit, -math.inf):
            yield f"{where}: its {limit} has risen to {new[limit]}"
    for limit in UPPER_LIMITS:
        if new.get(limit, math.inf) < old.get(limit, math.inf):
            yield f"{where}: its {limit} has fallen to {new[limit]}"
    if new.get("pattern", old.get("pattern")) != old.get("pattern"):
        yield f"{where} must now match {new['pattern']}"
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield f"{where} now refuses unknown keys"


def changed_answers(released, current, same, where=""):
    """A sentence for each part of a released JSON value that is missing or is not `same`.

    `same(where, released, current)` judges the values that are neither objects nor lists.
    """
    if isinstance(released, dict) and isinstance(current, dict):
        for key, value in released.items():
            inner = f"{where}.{key}" if where else key
            if key in current:
                yield from changed_answers(value, current[key], same, inner)
            else:
                yield f"{inner} has gone"
    elif isinstance(released, list) and isinstance(current, list):
        if len(released) != len(current):
            yield f"{where} had {len(released)} items, and has {len(current)}"
            return
        for index, pair in enumerate(zip(released, current, strict=True)):
            yield from changed_answers(*pair, same, f"{where}[{index}]")
    elif not same(where, released, current):
        yield f"{where} was {released!r}, and is {current!r}"
