"""What the routes work with."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from twokeys.authoring.library import Library
from twokeys.content.catalog import Catalog
from twokeys.rooms.runtime.service import Rooms
from twokeys.store.database import Database
from twokeys.teaching.accounts import Accounts
from twokeys.teaching.lessons.service import Lessons
from twokeys.web.downloads import Downloads
from twokeys.web.limits import AddressLimits, SignInLimits
from twokeys.web.settings import Settings


@dataclass(frozen=True)
class Services:
    settings: Settings
    catalog: Catalog
    library: Library
    database: Database
    rooms: Rooms
    lessons: Lessons
    limits: AddressLimits
    accounts: Accounts
    sign_ins: SignInLimits
    downloads: Downloads = field(default_factory=Downloads)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


ServicesDep = Annotated[Services, Depends(_services)]
