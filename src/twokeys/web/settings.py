"""Every setting of the server, declared once. Each is also a `TWOKEYS_*` variable."""

import ipaddress
import os
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from twokeys.rules.findings import BadValue


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def web_root(url: str) -> str:
    """The address of a site's root, ending in a slash. Raises ValueError for anything else."""
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or len(url) > 500:
        raise BadValue("setting_wants.url")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TWOKEYS_", env_ignore_empty=True)

    host: str | None = None
    port: int = Field(default_factory=lambda: os.environ.get("PORT") or 8000, ge=0, le=65535)  # type: ignore[assignment]
    lan: bool = False
    data: Path = Field(default_factory=lambda: user_data_path("twokeys", appauthor=False))
    database: str | None = None
    content: Annotated[list[Path], NoDecode] = []
    watch: bool = False
    public_url: str | None = None
    trusted_proxies: str | None = None
    """Whose X-Forwarded-For and X-Forwarded-Proto are believed: addresses and networks, `*` or `fly`."""
    metrics_token: SecretStr | None = None
    failures_per_address: int = Field(default=500, ge=1)
    rooms_per_address: int = Field(default=2000, ge=1)

    @property
    def listen_host(self) -> str:
        return self.host or ("0.0.0.0" if self.lan else "127.0.0.1")

    @field_validator("content", mode="before")
    @classmethod
    def _split_folders(cls, value: object) -> object:
        return [part for part in value.split(os.pathsep) if part] if isinstance(value, str) else value

    @field_validator("public_url")
    @classmethod
    def _end_in_a_slash(cls, url: str | None) -> str | None:
        return url and web_root(url)

    @field_validator("trusted_proxies")
    @classmethod
    def _name_networks(cls, listed: str | None) -> str | None:
        if listed is None:
            return None
        parts = [part.strip() for part in listed.split(",") if part.strip()]
        if parts not in (["*"], ["fly"], ["none"]):
            try:
                for part in parts:
                    ipaddress.ip_network(part)
            except ValueError as error:
                raise BadValue("setting_wants.proxies") from error
        return ",".join(parts)

    @model_validator(mode="after")
    def _watch_stays_private(self) -> Self:
        if self.watch and (self.public_url or not is_loopback(self.listen_host)):
            raise BadValue("watch_is_private")
        return self
