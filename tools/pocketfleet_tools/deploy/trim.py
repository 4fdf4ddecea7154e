"""What is left out where a drive is too small for the whole game."""

from __future__ import annotations

_MB = 1 << 20


def for_drive(
    files: dict[str, bytes], size: int, language: str | None, is_source: bool
) -> tuple[dict[str, bytes], str]:
    """The files to write, and a sentence on any that are not."""
    if size > _MB or (size == _MB and not is_source):
        return files, ""
    kept = {
        path: data
        for path, data in files.items()
        if "/assets/words/" not in path or path.endswith(f"/{language}.bin")
    }
    return kept, " This drive has room for English and the one --language."
