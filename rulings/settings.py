"""Settings, from the environment and `.env`. `.env.example` explains each."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from rulings.problems import Trouble


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="STACKTRACE_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        str_strip_whitespace=True,
    )

    @field_validator("*", mode="before")
    @classmethod
    def _without_typography(cls, value: object) -> object:
        """Editors curl the quotes around a value, and leave odd spaces in and after it."""
        return value.replace("\u00a0", " ").strip().strip("“”‘’") if isinstance(value, str) else value

    discord_token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    home: Annotated[Path, AfterValidator(Path.expanduser)] = user_data_path("stacktrace", appauthor=False)
    auto_sync: bool = True
    judge_role: str = "Judge"
    workers: PositiveInt = 2
    seconds_a_ruling: PositiveFloat = 20
    worker_megabytes: int = Field(default=1024, ge=256)
    queue_size: PositiveInt = 500
    rulings_a_minute: PositiveInt = 10
    cache_size: PositiveInt = 10_000
    grace_days: NonNegativeInt = 30
    shard_count: PositiveInt | None = None
    shard_ids: list[NonNegativeInt] | None = None
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    scryfall_url: str = "https://api.scryfall.com/bulk-data"
    rules_url: str = "https://magic.wizards.com/en/rules"
    discord_api_url: str = "https://discord.com/api/v10"


class BadSettings(Trouble): ...


def load_settings() -> Settings:
    try:
        settings = Settings()
    except ValidationError as error:
        faults = (f"STACKTRACE_{str(fault['loc'][0]).upper()}: {fault['msg']}." for fault in error.errors())
        raise BadSettings(" ".join(faults)) from None
    except UnicodeError:
        raise BadSettings(".env isn't UTF-8 text. Save it again as UTF-8.") from None
    except (SettingsError, OSError) as error:
        raise BadSettings(f"The settings can't be read: {error}.") from None
    if settings.shard_ids and max(settings.shard_ids) >= (settings.shard_count or 0):
        raise BadSettings("STACKTRACE_SHARD_IDS needs a STACKTRACE_SHARD_COUNT above each of them.")
    return settings
