"""Checks that each source file compiles by itself, which batches would hide: python3 .ci/alone.py BUILD_FOLDER

A file that has passed is skipped until it, the headers that it includes, the flags or the tools change.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tidy import PASSED, Batch, batches_of, fingerprint, installed_versions


def compiles(file: Batch, packages: bytes) -> bool:
    mark: Path = PASSED / f"alone-{fingerprint(file, packages)}"
    if not mark.exists() and subprocess.run(["g++", *file.flags, "-fsyntax-only", file.sources[0]], check=False).returncode == 0:
        mark.touch()
    return mark.exists()


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    packages: bytes = installed_versions()
    files: list[Batch] = [Batch(batch.flags, [source]) for batch in batches_of(Path(sys.argv[1]).resolve()) for source in batch.sources]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results: list[bool] = list(pool.map(lambda file: compiles(file, packages), files))
    print(f"alone: {results.count(True)} of {len(results)} files compile by themselves")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
