"""Tries the Windows installer and zip under Wine, against the Linux build. ./run wine calls this, on a display of its own.

    under_wine.py LINUX_PROGRAM INSTALLER ZIP FOLDER

FOLDER is emptied first. It is left with the screenshots and the exports, to be looked at.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

FIXTURES: Path = Path(__file__).resolve().parent.parent / "fixtures"
PATIENCE_SECONDS: float = 90
FOREIGN_NAME: str = "Île Тортуга"

LINUX_PROGRAM, INSTALLER, ZIP, FOLDER = (Path(word).resolve() for word in sys.argv[1:5])
DRIVE: Path = FOLDER / "prefix" / "drive_c"
INSTALLED: Path = DRIVE / "War games" / "Terrain Planner"

Finished = subprocess.CompletedProcess[bytes]


def run(*words: str | Path) -> Finished:
    # Wine's services outlive the program that starts them, and would hold a pipe open.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as notes:
        status: int = subprocess.call(words, cwd=FOLDER, stdin=subprocess.DEVNULL, stdout=out, stderr=notes, timeout=PATIENCE_SECONDS)
        out.seek(0)
        notes.seek(0)
        return Finished(words, status, out.read(), notes.read())


def wine(*words: str | Path) -> Finished:
    # Debian's own launcher complains on standard error where there is no 32-bit Wine.
    return run("/usr/lib/wine/wine64", *words)


def windows(*words: str) -> Finished:
    return wine(INSTALLED / "terrain-planner.exe", *words)


def expect(is_so: object, fault: str) -> None:
    if not is_so:
        raise AssertionError(fault)


def wait_for(test: Callable[[], object], what: str) -> None:
    deadline: float = time.monotonic() + PATIENCE_SECONDS
    while not test():
        expect(time.monotonic() < deadline, f"Waited in vain for {what}")
        time.sleep(0.3)


def same_on_both(*words: str) -> bytes:
    here: Finished = run(LINUX_PROGRAM, *words)
    there: Finished = windows(*words)
    expect(there.returncode == here.returncode, f"{words} ends with {there.returncode}: {there.stderr!r}")
    for line, (ours, theirs) in enumerate(zip(here.stdout.split(b"\n"), there.stdout.split(b"\n")), 1):
        expect(ours == theirs, f"{words} differs on line {line}:\n{ours[:2000]!r}\n{theirs[:2000]!r}")
    expect(here.stdout == there.stdout and here.stderr == there.stderr, f"{words} says {there.stderr!r}")
    return here.stdout


def shortcuts() -> list[Path]:
    return list(DRIVE.glob("users/*/**/Start Menu/Programs/Terrain Planner.lnk"))


def opens_plans() -> bool:
    return wine("reg", "query", r"HKCU\Software\Classes\.terrain").returncode == 0


def wait_for_window(title: str) -> None:
    wait_for(lambda: run("xdotool", "getactivewindow", "getwindowname").stdout.decode().count(title), f"'{title}'")
    time.sleep(3)


def go_to_window(title: str) -> None:
    run("xdotool", "search", "--onlyvisible", "--name", title, "windowactivate", "--sync")


def press(*keys: str) -> None:
    for key in keys:
        run("xdotool", "key", key)
        time.sleep(1.5)


def photograph(name: str) -> None:
    run("import", "-window", "root", f"{name}.png")


def start(path: Path) -> None:
    """Opens it as a double click does."""
    subprocess.Popen(["/usr/lib/wine/wine64", "start", "/unix", path], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def quit_window() -> None:
    press("alt+F4")
    wait_for(lambda: b"terrain-planner-window" not in wine("tasklist").stdout, "the window to close")


def installs_silently() -> None:
    # /D= takes the rest of the line, and no quotes.
    expect(wine(INSTALLER, "/S", r"/D=C:\War", r"games\Terrain", "Planner").returncode == 0, "The installer failed")
    expect((INSTALLED / "notices" / "README.txt").exists(), "There are no notices")
    expect(shortcuts() and opens_plans(), "There is no shortcut, or no file type")


def deals_as_linux_does() -> None:
    for rule_set in json.loads(same_on_both("systems", "--json")):
        boards: bytes = same_on_both("generate", "--system", rule_set["id"], "--seed", "1", "--count", "100", "--balance", "--json")
        expect(len(boards.splitlines()) == 100, f"{rule_set['id']} did not give 100 boards")
    same_on_both("generate", "--seed", "36")
    same_on_both("event", "--tables", "3", "--seed", "1", "--json", "--collection", os.path.relpath(FIXTURES / "collections/club-night.csv", FOLDER))


def fails_as_linux_does() -> None:
    same_on_both("generate", "--system", "chess")
    same_on_both("generate", "--no-such-flag")
    expect(windows("score", "missing.terrain").returncode == run(LINUX_PROGRAM, "score", "missing.terrain").returncode != 0, "A missing file")


def reads_a_sheet_from_an_old_excel() -> None:
    (FOLDER / "old.csv").write_bytes("Name,Kind,Count\r\nChâteau d’Œuf,structure,9\r\n".encode("cp1252"))
    expect("Château d’Œuf".encode() in same_on_both("generate", "--seed", "36", "--collection", "old.csv", "--json"), "The name is lost")


def exports_each_format() -> None:
    for ending in ("terrain", "png", "svg", "pdf", "csv"):
        made: Finished = windows("generate", "--seed", "36", "--balance", "--title", FOREIGN_NAME, "-o", f"{FOREIGN_NAME}.{ending}")
        expect(made.returncode == 0 and (FOLDER / f"{FOREIGN_NAME}.{ending}").exists(), f"No {ending}: {made.stderr!r}")
    for ending in ("terrain", "png"):
        same_on_both("score", f"{FOREIGN_NAME}.{ending}", "--json")
    expect(FOREIGN_NAME in run("pdftotext", f"{FOREIGN_NAME}.pdf", "-").stdout.decode(), "The sheet lacks its title")
    fonts: bytes = run("pdffonts", f"{FOREIGN_NAME}.pdf").stdout
    expect(b"Garamond" in fonts and b"DejaVu" in fonts, f"The sheet's fonts are {fonts!r}")
    run("pdftoppm", "-r", "80", "-png", f"{FOREIGN_NAME}.pdf", "sheet")


def opens_what_releases_stored() -> None:
    stored: list[Path] = sorted(FIXTURES.glob("format-*/*"))
    expect(stored, "There are no fixtures")
    for path in stored:
        expect(same_on_both("score", os.path.relpath(path, FOLDER), "--json"), f"{path.name} did not open")


def runs_from_the_zip() -> None:
    run("unzip", "-q", ZIP, "-d", FOREIGN_NAME)
    program: Path = FOLDER / FOREIGN_NAME / ZIP.stem / "terrain-planner.exe"
    expect(wine(program, "generate", "--seed", "1", "-o", "from-zip.png").returncode == 0, "The zip's program failed")


def does_the_main_job_in_the_window() -> None:
    start(shortcuts()[0])
    wait_for_window("Terrain Planner")
    photograph("window-empty")
    press("space", "space", "f", "f")
    photograph("window-dealt")
    press("ctrl+s")
    wait_for_window("Save")
    press("Return")
    saved: list[Path] = list(DRIVE.glob("users/*/Documents/board-*.terrain"))
    expect(saved, "The plan was not saved among the player's documents")
    shutil.copy(saved[0], INSTALLED / "mine.terrain")
    # Wine does not give the keyboard back after its own dialog.
    go_to_window(saved[0].name)
    press("ctrl+p")
    wait_for_window("Print")
    photograph("window-print")
    press("Escape", "shift+F1")
    wait_for_window("Manual")
    photograph("window-manual")
    go_to_window(saved[0].name)
    quit_window()


def opens_a_plan_on_a_double_click() -> None:
    # Windows looks for a file type among the user's and then the machine's. Wine looks only among the machine's.
    wine("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
    start(FOLDER / f"{FOREIGN_NAME}.terrain")
    wait_for_window(FOREIGN_NAME)
    photograph("window-opened")
    before: list[Path] = sorted(INSTALLED.rglob("*"))
    expect(wine(INSTALLED / "uninstall.exe", "/S", r"_?=C:\War", r"games\Terrain", "Planner").returncode != 0, "It uninstalled while open")
    expect(sorted(INSTALLED.rglob("*")) == before, "Files went while the program was open")
    quit_window()


def uninstalls_and_keeps_the_players_files() -> None:
    wine(INSTALLED / "uninstall.exe", "/S")
    wait_for(lambda: [path.name for path in INSTALLED.iterdir()] == ["mine.terrain"], "all but the player's plan to go")
    wait_for(lambda: not shortcuts() and not opens_plans(), "the shortcut and the file type to go")


TRIALS: list[Callable[[], None]] = [
    installs_silently,
    deals_as_linux_does,
    fails_as_linux_does,
    reads_a_sheet_from_an_old_excel,
    exports_each_format,
    opens_what_releases_stored,
    runs_from_the_zip,
    does_the_main_job_in_the_window,
    opens_a_plan_on_a_double_click,
    uninstalls_and_keeps_the_players_files,
]


def main() -> int:
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    # Wine is kept from the user's own folders and menus, and from offering to download .NET and a browser.
    os.environ.update(
        HOME=str(FOLDER),
        WINEPREFIX=str(FOLDER / "prefix"),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
        LC_ALL="C.UTF-8",
    )
    manager: subprocess.Popen[bytes] = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
    (FOLDER / "prefix").mkdir()
    subprocess.run(["wineserver", "--persistent"], check=True)
    failures: int = 0
    try:
        wine("winecfg", "/v", "win10")
        for trial in TRIALS:
            try:
                trial()
                print("passed", trial.__name__, flush=True)
            except (AssertionError, subprocess.TimeoutExpired) as fault:
                failures += 1
                photograph(f"failed-{trial.__name__}")
                print("FAILED", trial.__name__, fault, flush=True)
    finally:
        run("wineserver", "--kill")
        manager.terminate()
    print(f"The screenshots and exports are in {FOLDER}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
