"""What is left out where a drive is too small for the whole game."""

from __future__ import annotations

_MB = 1 << 20


def for_drive(
    files: dict[str, bytes], size: int, language: str | None, is_source: bool, has_oled: bool
) -> tuple[dict[str, bytes], str]:
    """The files to write, and a sentence on any that are not."""
    if size > _MB or (size == _MB and not is_source):
        return files, ""
    unwanted, said = ["/assets/words/"], " This drive has room for English and the one --language"
    if is_source and has_oled:
        unwanted.append("/colour_layout/")
        said += ", and for the OLED's layout alone"
    kept = {
        path: data
        for path, data in files.items()
        if path.endswith(f"/words/{language}.bin") or not any(each in path for each in unwanted)
    }
    return kept, said + "."
