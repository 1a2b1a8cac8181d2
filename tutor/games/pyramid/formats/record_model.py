"""The shape of a record. Imported only when one is read, as Pydantic is heavy."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

Id = Annotated[str, Field(max_length=60)]
Ids = Annotated[
    tuple[Id, ...],
    Field(max_length=20),
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value or []),
]
Index = Annotated[int, Field(ge=0, le=1)]
At = tuple[Annotated[int, Field(ge=0, le=9)], Annotated[int, Field(ge=-9, le=9)]]


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Setup(_Model):
    environments: Ids
    hands: tuple[Ids, Ids]
    decks: tuple[Ids, Ids]


class Lying(_Model):
    card: Id
    at: At
    burned: bool = False
    copied: Id = ""


Pyramid = Annotated[list[Lying], Field(max_length=20)]


class Start(Setup):
    pyramids: tuple[Pyramid, Pyramid]
    owners: dict[Id, Index] = {}
    last_trick: Index = 0


class Turn(_Model):
    """One player's part of a round."""

    card: Id
    at: At
    burn: Ids = ()
    restore: Ids = ()
    capture: Index | None = None


class Record(_Model):
    format: int = Field(1, ge=1, le=2)
    game: Literal["pyramid"]
    deck: object = "standard"
    options: dict[str, object] = {}
    setup: Setup | None = None
    start: Start | None = None
    rounds: list[tuple[Turn, Turn]] = []
    second_first: list[int] = Field([], max_length=6)
    in_progress: list[tuple[Index, str]] = Field([], max_length=10)
    copies: dict[Id, Id] = {}
