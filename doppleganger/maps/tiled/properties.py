"""Custom properties get the same values whether they came as XML's text or as JSON."""

from contextlib import suppress
from typing import Any


def by_name(properties: Any) -> Any:
    """Key the properties by lower-case name. Anything misshapen is passed on for the schema to refuse."""
    if isinstance(properties, dict):  # JSON before Tiled 1.2.
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    if not isinstance(properties, list) or not all(isinstance(entry, dict) for entry in properties):
        return properties
    return {str(entry.get("name")).strip().casefold(): value_of(entry) for entry in properties}


def value_of(entry: dict[str, Any]) -> Any:
    """A class is a dict of the members that were set, and an object is its id."""
    value = entry.get("value", "")
    # Text that is not of its stated type stays text, for whoever needs it to complain of.
    with suppress(ValueError):
        match entry.get("type"), value:
            case (("int" | "object"), str()):
                return int(value)
            case "float", str():
                return float(value)
            case "bool", str():
                return value.strip().casefold() not in {"", "0", "false"}
            case "list", list():
                return [value_of(item) if isinstance(item, dict) else item for item in value]
    return value
