"""What is seen and heard when something happens in a fight."""

from typing import Annotated, Any

from pydantic import Field, model_validator

from doppleganger.content.abilities.vocabulary import AbilityRecord, Picture
from doppleganger.content.sounds import Sound


class Cue(AbilityRecord):
    """A cue changes nothing in the fight. `"Cue": "nova"` is short for `"Cue": {"Look": "nova"}`."""

    look: Picture = ""
    """The picture that plays there."""
    sound: Sound | None = None
    """The sound. By default it is the one that is named like the picture, and `""` is silence."""
    shake: Annotated[int, Field(ge=0, le=12)] = 2
    """How many pixels the view shakes by."""
    seconds: Annotated[float, Field(ge=0.05, le=5)] = 0.55
    """How long the picture plays for."""
    says: str = ""
    """Words that rise over the spot, or their translation key."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_look(cls, given: Any) -> Any:
        return {"Look": given} if isinstance(given, str) else given
