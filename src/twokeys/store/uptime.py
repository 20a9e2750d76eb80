"""When each node was last serving, and the spans in which none was."""

from sqlalchemy import Connection, delete, func, insert, select, update

from twokeys.store.tables import nodes, outages

Span = tuple[int, int]


def last_beat(connection: Connection) -> int | None:
    seen: int | None = connection.scalar(select(func.max(nodes.c.seen_at)))
    return seen


def last_seen(connection: Connection) -> dict[str, int]:
    return {row.id: row.seen_at for row in connection.execute(select(nodes))}


def beat(connection: Connection, node: str, now: int, longest_gap: int) -> dict[str, int]:
    """Notes that a node is serving, and an outage if none has lately. Returns when each was last seen."""
    seen = last_seen(connection)
    if seen and now - (latest := max(seen.values())) > longest_gap:
        connection.execute(insert(outages).values(started_at=latest, ended_at=now))
    if node in seen:
        connection.execute(update(nodes).where(nodes.c.id == node).values(seen_at=now))
    else:
        connection.execute(insert(nodes).values(id=node, seen_at=now))
    return seen | {node: now}


def all_outages(connection: Connection) -> list[Span]:
    return [(start, end) for start, end in connection.execute(select(outages).order_by(outages.c.started_at))]


def forget_before(connection: Connection, instant: int) -> None:
    connection.execute(delete(nodes).where(nodes.c.seen_at < instant))
    connection.execute(delete(outages).where(outages.c.ended_at < instant))
