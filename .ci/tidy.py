"""Runs clang-tidy on every source file: python3 .ci/tidy.py BUILD_FOLDER

Nearly all of clang-tidy's time goes on library headers, so neighbouring files are checked together.
A batch that has passed is skipped until its files, the headers they include, the flags or the tools change.
"""

import hashlib
import json
import math
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
PASSED: Path = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "terrain-planner-tidy"
TIDY: str = "clang-tidy-19"
BATCH_SIZE: int = 30
FOLDERS: tuple[str, ...] = ("app", "core", "tests")
INCLUDE: re.Pattern[str] = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


@dataclass
class Batch:
    flags: tuple[str, ...]
    sources: list[Path] = field(default_factory=list)


def flags_in(command: str) -> tuple[str, ...]:
    """The compiler's arguments, without its own name, the source and the output."""
    words: list[str] = shlex.split(command)
    return tuple(words[1 : words.index("-o")])


def parts_of(batch: Batch) -> list[Batch]:
    sources: list[Path] = sorted(batch.sources)
    size: int = math.ceil(len(sources) / math.ceil(len(sources) / BATCH_SIZE))
    return [Batch(batch.flags, sources[start : start + size]) for start in range(0, len(sources), size)]


def batches_of(build: Path) -> list[Batch]:
    unchecked: set[Path] = {path for top in FOLDERS for path in (ROOT / top).rglob("*.cpp")}
    batches: dict[tuple[str, tuple[str, ...]], Batch] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source: Path = Path(entry["file"]).resolve()
        if source not in unchecked:
            continue
        unchecked.remove(source)
        flags: tuple[str, ...] = flags_in(entry["command"])
        batches.setdefault((source.relative_to(ROOT).parts[0], flags), Batch(flags)).sources.append(source)
    if unchecked:
        sys.exit("tidy: no target builds " + ", ".join(sorted(str(path.relative_to(ROOT)) for path in unchecked)))
    return sorted((part for batch in batches.values() for part in parts_of(batch)), key=lambda batch: -len(batch.sources))


def with_headers(sources: list[Path]) -> list[Path]:
    found: set[Path] = set()
    waiting: list[Path] = list(sources)
    while waiting:
        path: Path = waiting.pop()
        if path not in found:
            found.add(path)
            waiting += [ROOT / name for name in INCLUDE.findall(path.read_text())]
    return sorted(found)


def fingerprint(batch: Batch, packages: bytes) -> str:
    digest = hashlib.sha256(packages)
    digest.update(" ".join(batch.flags).replace(str(ROOT), "").encode())
    for path in [Path(__file__).resolve(), ROOT / ".clang-tidy", *with_headers(batch.sources)]:
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    return digest.hexdigest()


def inclusion_of(source: Path) -> str:
    line: str = f'#include "{source}"  // NOLINT(bugprone-suspicious-include)\n'
    if not source.stem.endswith("_fuzzer"):
        return line
    # Every fuzz target defines this function, so each needs a name of its own.
    entry: str = "LLVMFuzzerTestOneInput"
    return f"#define {entry} {source.stem}\n{line}#undef {entry}\n"


def passes(batch: Batch, build: Path, packages: bytes) -> bool:
    name: str = f"{batch.sources[0].relative_to(ROOT)} and {len(batch.sources) - 1} more"
    mark: Path = PASSED / fingerprint(batch, packages)
    if mark.exists():
        print(f"{name}: unchanged", flush=True)
        return True
    # Clang's analyzer looks into included source files only when the includer's name has "UnifiedSource" in it.
    joined: Path = build / f"UnifiedSource-{mark.name[:12]}.cpp"
    joined.write_text("".join(inclusion_of(source) for source in batch.sources))
    start: float = time.monotonic()
    result: subprocess.CompletedProcess[str] = subprocess.run(
        [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(joined), "--", *batch.flags],
        capture_output=True,
        text=True,
        check=False,
    )
    joined.unlink()
    print(f"{name}: {time.monotonic() - start:.0f} s", flush=True)
    if result.returncode == 0:
        mark.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def installed_versions() -> bytes:
    return subprocess.check_output(["dpkg-query", "-W", "clang-tidy-19", "lib*-dev", "qt6-*-dev", "*json*-dev"])


def main() -> int:
    build: Path = Path(sys.argv[1]).resolve()
    PASSED.mkdir(parents=True, exist_ok=True)
    packages: bytes = installed_versions()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results: list[bool] = list(pool.map(lambda batch: passes(batch, build, packages), batches_of(build)))
    print(f"clang-tidy: {results.count(True)} of {len(results)} batches are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
