"""Teachers' sets of questions. Every query names the teacher."""

from dataclasses import asdict, dataclass, fields

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from twokeys.store.tables import question_sets


@dataclass(frozen=True)
class Summary:
    id: str
    title: str
    subject: str
    language: str
    question_count: int
    revision: str
    saved_at: int


_SUMMARY = [question_sets.c[field.name] for field in fields(Summary)]


def owned_by(connection: Connection, teacher_id: str) -> list[Summary]:
    """Newest first."""
    columns = question_sets.c
    query = select(*_SUMMARY).where(columns.teacher_id == teacher_id)
    return [Summary(*row) for row in connection.execute(query.order_by(columns.saved_at.desc(), columns.id))]


def count(connection: Connection, teacher_id: str) -> int:
    return connection.execute(
        select(func.count()).where(question_sets.c.teacher_id == teacher_id)
    ).scalar_one()


def revision(connection: Connection, teacher_id: str, set_id: str) -> str | None:
    found: str | None = connection.scalar(select(question_sets.c.revision).where(_is(teacher_id, set_id)))
    return found


def load(connection: Connection, teacher_id: str, set_id: str) -> tuple[Summary, bytes] | None:
    row = connection.execute(
        select(*_SUMMARY, question_sets.c.questions).where(_is(teacher_id, set_id))
    ).first()
    return None if row is None else (Summary(*row[:-1]), row[-1])


def put(connection: Connection, teacher_id: str, summary: Summary, questions: bytes) -> None:
    remove(connection, teacher_id, summary.id)
    connection.execute(
        insert(question_sets), asdict(summary) | {"teacher_id": teacher_id, "questions": questions}
    )


def remove(connection: Connection, teacher_id: str, set_id: str) -> bool:
    return connection.execute(delete(question_sets).where(_is(teacher_id, set_id))).rowcount > 0


def _is(teacher_id: str, set_id: str) -> ColumnElement[bool]:
    return (question_sets.c.teacher_id == teacher_id) & (question_sets.c.id == set_id)
