"""What all tables share. They are in `people/tables.py` and `classroom/tables.py`.

Ids are random, so that the data of several laptops can move into one database. Times are seconds
since 1970. Every row hangs on a person or a class, and is deleted with them.
"""

import secrets

import sqlalchemy as sa

METADATA = sa.MetaData()


def new_id() -> str:
    return secrets.token_hex(12)


def belongs_to(target: str) -> sa.ForeignKey:
    return sa.ForeignKey(target, ondelete="CASCADE")
