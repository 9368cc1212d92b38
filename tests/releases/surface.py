"""Describes the public surface of whichever `cuttle` is imported. Run it to print that as JSON.

Beside the OpenAPI document, each part maps a name to a promise: what it `accepts` and `gives`,
as JSON schemas, and `facts` that must stay as they are.
"""

import inspect
import json
import re
import types
import typing
from importlib import import_module
from pathlib import Path

import click
from pydantic import TypeAdapter
from pydantic_settings import NoDecode

import cuttle
from cuttle.cli import main
from cuttle.settings import Settings
from cuttle.web.openapi import Api
from cuttle.web.sockets.events import EVENTS

# A name in one of these modules is public if its page mentions it.
DOCUMENTED_MODULES = {
    "cuttle.engine": "engine.md",
    "cuttle.engine.record": "engine.md",
    "cuttle.bots": "bots.md",
}
DOCS = Path(cuttle.__file__).parents[2] / "docs"


def describe():
    return {
        "openapi": Api().openapi(),
        "events": {name: _event(event) for name, event in EVENTS.items()},
        "commands": dict(_commands()),
        "settings": _settings(),
        "python": dict(_python_names()),
    }


def _object(properties, required=()):
    return {"type": "object", "properties": properties, "required": list(required)}


def _event(event):
    senders = ["signed in", "signed out"] if event.public else ["signed in"]
    payload = {"$ref": f"#/components/schemas/{event.payload.__name__}"}
    return {"accepts": _object({"payload": payload, "sender": {"enum": senders}})}


def _commands():
    context = click.Context(main, **main.context_settings)
    yield "cuttle", _command(main, context)
    for name in main.list_commands(context):
        yield f"cuttle {name}", _command(main.get_command(context, name), context)


def _command(command, context):
    properties, required, arguments = {}, [], 0
    for parameter in command.get_params(context):
        if isinstance(parameter, click.Argument):
            arguments += 1
            spellings = [f"argument {arguments}"]
        else:
            spellings = [*parameter.opts, *parameter.secondary_opts]
        properties |= dict.fromkeys(spellings, _command_parameter(parameter.to_info_dict()))
        required += spellings[:1] if parameter.required else []
    return {"accepts": _object(properties, required)}


def _command_parameter(info):
    kind, default = info["type"], info["default"]
    schema = {
        "type": "flag" if info.get("is_flag") else kind["param_type"].removesuffix("Range"),
        "enum": list(kind["choices"]) if "choices" in kind else None,
        "minimum": kind.get("min"),
        "maximum": kind.get("max"),
        "default": default if isinstance(default, str | int | float) else None,
    }
    return {key: value for key, value in schema.items() if value is not None}


def _settings():
    prefix = Settings.model_config["env_prefix"]
    fields = {prefix + name.upper(): field for name, field in Settings.model_fields.items()}
    properties = {name: _setting(field) for name, field in fields.items()}
    required = [name for name, field in fields.items() if field.is_required()]
    return {"environment": {"accepts": _object(properties, required)}}


def _setting(field):
    if NoDecode in field.metadata:  # the site parses the text itself
        return {"type": "string", "default": str(field.default or "")}
    schema = TypeAdapter(typing.Annotated[field.annotation, None, *field.metadata]).json_schema()
    if field.default_factory or field.is_required():
        return schema
    return {**schema, "default": field.default}


def _python_names():
    for module_name, page in DOCUMENTED_MODULES.items():
        module = import_module(module_name)
        code = re.findall(r"```.*?```|`[^`\n]+`", (DOCS / page).read_text(), re.DOTALL)
        documented = set(re.findall(r"\w+", " ".join(code)))
        own = [
            name
            for name, value in vars(module).items()
            if getattr(value, "__module__", None) == module_name and name in documented
        ]
        for name in getattr(module, "__all__", own):
            yield from _python_value(f"{module_name}.{name}", getattr(module, name), documented)


def _python_value(name, value, documented):
    if inspect.isroutine(value):
        yield name, _function(value)
    elif isinstance(value, property):
        yield name, {"gives": _type(inspect.signature(value.fget).return_annotation)}
    elif inspect.isclass(value):
        yield from _class(name, value, documented)
    elif isinstance(value, typing.Mapping):
        yield name, {"gives": _object({key: _type(type(each)) for key, each in value.items()})}
    else:
        yield name, {"gives": _type(value if typing.get_origin(value) else type(value))}


def _class(name, cls, documented):
    builtin = next(base for base in cls.__mro__ if base.__module__ == "builtins")
    fields = {
        key: _type(annotation)
        for key, annotation in inspect.get_annotations(cls).items()
        if key in documented
    }
    yield name, {"gives": _object(fields), "facts": {"base class": builtin.__name__}}
    if f"{cls.__name__}(" in (DOCS / "engine.md").read_text():
        yield f"{name}()", {"accepts": _function(cls)["accepts"]}
    for member in vars(cls):
        if member in documented and member not in fields and not member.startswith("_"):
            yield from _python_value(f"{name}.{member}", getattr(cls, member), documented)


def _function(function):
    signature = inspect.signature(function)
    properties, required = {}, []
    for position, parameter in enumerate(signature.parameters.values(), 1):
        spellings = [] if parameter.kind is parameter.POSITIONAL_ONLY else [parameter.name]
        spellings += [] if parameter.kind is parameter.KEYWORD_ONLY else [f"argument {position}"]
        properties |= dict.fromkeys(spellings, _type(parameter.annotation))
        required += spellings[:1] if parameter.default is parameter.empty else []
    return {"accepts": _object(properties, required), "gives": _type(signature.return_annotation)}


def _type(annotation):
    """Spelled without modules, which are private."""
    if typing.get_origin(annotation) in (typing.Union, types.UnionType):
        return {"anyOf": [_type(each) for each in typing.get_args(annotation)]}
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    return {"type": re.sub(r"\b(\w+\.)+(?=\w)", "", text).replace("NoneType", "None")}


if __name__ == "__main__":
    print(json.dumps(describe()))
