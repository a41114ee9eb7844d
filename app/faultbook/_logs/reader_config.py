"""Loads the data that the log reader depends on: the framework files and the glossary."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from faultbook._base.errors import InvalidInputError
from faultbook._logs.framework_files import SHIPPED_KNOWLEDGE, FrameworkFile, Knowledge
from faultbook._text.decoding import decode
from faultbook._text.glossary import SHIPPED_GLOSSARY, Glossary

# Raise this with any change to how articles are parsed, logs are read or terms are made:
# stored articles are then read again, and the index follows.
_READER_VERSION = 12


@dataclass(frozen=True)
class ReaderConfig:
    knowledge: Knowledge
    glossary: Glossary
    version: str


def load_reader_config(knowledge_dir: Path | None = None, glossary: Path | None = None) -> ReaderConfig:
    """Loads the framework files and glossaries. A team's own files come first, so that their patterns win."""
    folders = [knowledge_dir, SHIPPED_KNOWLEDGE] if knowledge_dir else [SHIPPED_KNOWLEDGE]
    try:
        paths = [path for folder in folders for path in sorted(folder.iterdir()) if _is_yaml(path)]
        frameworks = tuple((path, _read(path)) for path in paths)
        glossaries = "\n".join(_read(path) for path in (SHIPPED_GLOSSARY, glossary) if path)
    except OSError as error:
        raise InvalidInputError(f"{error.filename}: {error.strerror}") from error
    return _compile(frameworks, glossaries)


def _read(path: Path) -> str:
    """Returns a file's text. Only a team's own files can be in another encoding, which takes time to find out."""
    is_shipped = path == SHIPPED_GLOSSARY or path.parent == SHIPPED_KNOWLEDGE
    return path.read_text(encoding="utf-8") if is_shipped else decode(path.read_bytes())


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")


@lru_cache(maxsize=4)
def _compile(frameworks: tuple[tuple[Path, str], ...], glossary: str) -> ReaderConfig:
    texts = [str(_READER_VERSION), glossary, *(text for _, text in frameworks)]
    return ReaderConfig(
        Knowledge([FrameworkFile.parse(path, text) for path, text in frameworks]),
        Glossary(glossary),
        hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16],
    )
