"""Checks that includes point one way, at every depth: python3 .ci/layers.py"""

import graphlib
import re
import sys
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
INCLUDE: re.Pattern[str] = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
RULE_SET: re.Pattern[str] = re.compile(r"core/rule_sets/\w+/")

# A folder may include itself and those of earlier layers.
LAYERS: list[str] = [
    "core/base",
    "core/geometry",
    "core/board",
    "core/rules",
    "core/plan",
    "core/placement",
    "core/analysis",
    "core/steps",
    "core/transaction",
    "core/rule_sets",
    "core/play",
    "core/document",
    "core/batch",
    "core/event",
    "core/io",
    "app/render",
    "app/export",
    "app/cli app/window",
    "app/main.cpp",
]
RANKS: dict[str, int] = {folder: rank for rank, layer in enumerate(LAYERS) for folder in layer.split()}


def folder_of(path: str) -> str:
    return "/".join(path.split("/")[:2])


def fault_in(source: str, header: str) -> str | None:
    if source.startswith("core/") and re.match(r"Q[A-Zt]|q\w+\.h", header):
        return "the engine has no Qt in it"
    if not (ROOT / header).exists():
        return "include it by its path from the root" if (ROOT / source).parent.joinpath(header).exists() else None
    if folder_of(header) != folder_of(source) and RANKS.get(folder_of(header), len(LAYERS)) >= RANKS[folder_of(source)]:
        return f"{folder_of(header)} is not in an earlier layer"
    rule_set: re.Match[str] | None = RULE_SET.match(header)
    if rule_set and not source.startswith(rule_set.group()) and source != "core/rule_sets/registry.cpp":
        return "only the list of rule sets may know one by name"
    return None


def parting(source: str, header: str) -> tuple[str, str]:
    """The two neighbouring folders at which the paths part. A folder's own files count as one more folder within it."""
    ours, theirs = source.split("/")[:-1] + ["*"], header.split("/")[:-1] + ["*"]
    depth: int = next((at for at, names in enumerate(zip(ours, theirs)) if names[0] != names[1]), len(ours))
    return "/".join(ours[: depth + 1]), "/".join(theirs[: depth + 1])


def cycles_in(uses: dict[str, set[str]]) -> list[str]:
    try:
        graphlib.TopologicalSorter({folder: used - {folder} for folder, used in uses.items()}).prepare()
    except graphlib.CycleError as error:
        return ["These folders include each other: " + " -> ".join(reversed(error.args[1]))]
    return []


def main() -> int:
    faults: list[str] = []
    uses: dict[str, set[str]] = {}
    for path in sorted(path for top in ("core", "app") for path in (ROOT / top).rglob("*") if path.suffix in (".h", ".cpp")):
        source: str = path.relative_to(ROOT).as_posix()
        if folder_of(source) not in RANKS:
            faults.append(f"{source}: its folder has no layer in .ci/layers.py")
            continue
        for header in INCLUDE.findall(path.read_text(encoding="utf-8")):
            if fault := fault_in(source, header):
                faults.append(f"{source} includes {header}: {fault}")
            if (ROOT / header).exists():
                user, used = parting(source, header)
                uses.setdefault(user, set()).add(used)
    faults += cycles_in(uses)
    print("\n".join(faults) or "Includes point one way")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
