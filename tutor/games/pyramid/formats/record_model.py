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


class FaceDown(_Model):
    card: Id
    at: At


class Round(_Model):
    """The round that is under way at an edited start."""

    face_down: tuple[FaceDown | None, FaceDown | None] = (None, None)
    to_do: list[tuple[Literal["magic", "burn", "restore", "capture"], Index]] = Field(
        default=[], max_length=8
    )
    taken: Index | None = None
    just_burned: Ids = ()


class Start(Setup):
    pyramids: tuple[Pyramid, Pyramid]
    owners: dict[Id, Index] = {}
    last_trick: Index = 0
    round: Round = Round()


class Turn(_Model):
    """One player's part of a round."""

    card: Id
    at: At
    magic: tuple[Id, Index | Id] | tuple[()] | None = None
    burn: Ids = ()
    restore: Ids = ()
    capture: Index | None = None


class Record(_Model):
    format: int = Field(1, ge=1, le=3)
    game: Literal["pyramid"]
    deck: object = "standard"
    options: dict[str, object] = {}
    setup: Setup | None = None
    start: Start | None = None
    rest_of_round: list[tuple[Index, str]] = Field([], max_length=10)
    rounds: list[tuple[Turn, Turn]] = []
    second_first: list[int] = Field([], max_length=6)
    in_progress: list[tuple[Index, str]] = Field([], max_length=10)
    copies: dict[Id, Id] = {}
