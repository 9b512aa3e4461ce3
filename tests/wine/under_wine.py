"""Tries the Windows installer and zip under Wine, against the Linux build. ./run wine calls this, on a display of its own.

    under_wine.py LINUX_PROGRAM INSTALLER ZIP QT_SOURCE QT_FOLDER FOLDER

QT_SOURCE is the archive that is offered, and QT_FOLDER is where Qt was built.
FOLDER is emptied first. It is left with the screenshots and the exports, to be looked at.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

RECIPE: Path = Path(__file__).resolve().parents[2] / "resources" / "desktop" / "windows"
FIXTURES: Path = Path(__file__).resolve().parent.parent / "fixtures"
PATIENCE_SECONDS: float = 90
# Qt 6.8 writes about 2 kB more metadata in a PDF than Debian 12's Qt 6.4, on Linux too.
METADATA_BYTES: int = 3000
FOREIGN_NAME: str = "Île Тортуга"

LINUX_PROGRAM, INSTALLER, ZIP, QT_SOURCE, QT_FOLDER, FOLDER = (Path(word).resolve() for word in sys.argv[1:7])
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
    wait_for(lambda: b"terrain-planner" not in wine("tasklist").stdout, "the window to close")


def run_silently(program: Path, folder_option: str) -> bool:
    # The option takes the rest of the line, and no quotes.
    return wine(program, "/S", folder_option + r"C:\War", r"games\Terrain", "Planner").returncode == 0


def installed_files() -> dict[Path, int]:
    """Each with the time of its last change."""
    return {path: path.stat().st_ctime_ns for path in INSTALLED.rglob("*") if path.is_file()}


def notices() -> str:
    return (INSTALLED / "notices" / "README.txt").read_text()


def expect_sheet_as_on_linux(name: str, plan: str) -> None:
    expect(run(LINUX_PROGRAM, "export", plan, "-o", f"linux-{name}").returncode == 0, f"{plan} gives no sheet on Linux")
    # Where a line ends depends on how its fonts were measured.
    words, linux_words = (sorted(run("pdftotext", "-raw", each, "-").stdout.decode().split()) for each in (name, f"linux-{name}"))
    expect(linux_words and words == linux_words, f"{name} has {len(words)} words, and differs in {set(words) ^ set(linux_words)}")
    fonts: bytes = run("pdffonts", name).stdout
    expect(b"Garamond" in fonts and b"DejaVu" in fonts, f"The fonts of {name} are {fonts!r}")
    size, linux_size = ((FOLDER / each).stat().st_size for each in (name, f"linux-{name}"))
    print(f"{name} has {size} bytes, and {linux_size} on Linux")
    expect(size <= linux_size + METADATA_BYTES, f"{name} is larger than on Linux")


def installs_silently() -> None:
    expect(run_silently(INSTALLER, "/D="), "The installer failed")
    expect(shortcuts() and opens_plans(), "There is no shortcut, or no file type")


def names_all_that_it_ships() -> None:
    licences: Path = INSTALLED / "notices" / "licences"
    shipped: set[str] = {path.name for path in installed_files() if licences not in path.parents} - {"README.txt"}
    named: set[str] = set(re.findall(r"[\w+-]+\.(?:exe|dll|otf|ttf|txt)\b", notices()))
    expect(named == shipped, f"The notices lack {shipped - named}, and wrongly name {named - shipped}")
    bundled: list[str] = [path.stem.removeprefix("libQt6Bundled") for path in QT_FOLDER.glob("base/lib/libQt6Bundled*.a")]
    expect(bundled, "Qt was built with no library of its own")
    for library in bundled:
        expect(re.sub(r"\d+bits", "", library).lower() in notices().lower(), f"The notices do not say that Qt holds {library}")
    for notice in licences.parent.glob("*.txt"):
        for licence in re.findall(r"common-licenses/([\w.-]*\w)", notice.read_text(errors="replace")):
            expect((licences / f"{licence}.txt").exists(), f"{notice.name} refers to {licence}, which is missing")


def offers_the_source_of_its_qt() -> None:
    expect(QT_SOURCE.name in notices(), "The notices do not name the archive")
    offered: Path = FOLDER / "offered"
    run("unzip", "-q", QT_SOURCE, "-d", offered)
    for script in ("build-qt", "mingw.cmake"):
        expect((offered / "qt-source" / script).read_bytes() == (RECIPE / script).read_bytes(), f"{script} is not the one that was used")
    for module in ("qt6-base", "qt6-svg"):
        package: Path = next(offered.glob(f"qt-source/{module}_*.dsc"))
        expect(package.stem.replace("_", " ") in notices(), f"The notices do not give the version of {package.name}")
        expect(run("dpkg-source", "--no-copy", "--extract", package, offered / module).returncode == 0, f"{package.name} does not unpack")
        if module == "qt6-base":
            for header in offered.glob("qt-source/headers/*.h"):
                shutil.copy(header, offered / module / "src/plugins/platforms/windows")
        compared: Finished = run("diff", "--recursive", "--brief", "--no-dereference", offered / module, QT_FOLDER / "src" / module)
        expect(compared.returncode == 0, f"Qt was built from other source: {compared.stdout[:2000]!r}")
    shutil.rmtree(offered)


def deals_as_linux_does() -> None:
    for rule_set in json.loads(same_on_both("systems", "--json")):
        boards: bytes = same_on_both("generate", "--system", rule_set["id"], "--seed", "1", "--count", "100", "--balance", "--json")
        expect(len(boards.splitlines()) == 100, f"{rule_set['id']} did not give 100 boards")
    same_on_both("generate", "--seed", "36")
    # Messages give a path with each system's own separators, so this one has none.
    shutil.copy(FIXTURES / "collections/club-night.csv", FOLDER)
    same_on_both("event", "--tables", "3", "--seed", "1", "--json", "--collection", "club-night.csv")


def fails_as_linux_does() -> None:
    same_on_both("generate", "--system", "chess")
    same_on_both("generate", "--no-such-flag")
    expect(windows("score", "missing.terrain").returncode == run(LINUX_PROGRAM, "score", "missing.terrain").returncode != 0, "A missing file")


def refuses_a_sheet_from_an_old_excel() -> None:
    (FOLDER / "old.csv").write_bytes("Name,Kind,Count\r\nChâteau d’Œuf,structure,9\r\n".encode("cp1252"))
    words: tuple[str, ...] = ("generate", "--seed", "36", "--collection", "old.csv", "--json")
    same_on_both(*words)
    refusal: Finished = windows(*words)
    expect(refusal.returncode != 0 and b"UTF-8" in refusal.stderr, f"It is not refused, with how to save it: {refusal.stderr!r}")


def exports_each_format() -> None:
    for ending in ("terrain", "png", "svg", "pdf", "csv"):
        made: Finished = windows("generate", "--seed", "36", "--balance", "--title", FOREIGN_NAME, "-o", f"{FOREIGN_NAME}.{ending}")
        expect(made.returncode == 0 and (FOLDER / f"{FOREIGN_NAME}.{ending}").exists(), f"No {ending}: {made.stderr!r}")
    for ending in ("terrain", "png"):
        same_on_both("score", f"{FOREIGN_NAME}.{ending}", "--json")
    expect(FOREIGN_NAME in run("pdftotext", f"{FOREIGN_NAME}.pdf", "-").stdout.decode(), "The sheet lacks its title")
    expect_sheet_as_on_linux(f"{FOREIGN_NAME}.pdf", f"{FOREIGN_NAME}.terrain")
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
    quit_window()


def exports_a_sheet_from_the_window() -> None:
    start(FOLDER / f"{FOREIGN_NAME}.terrain")
    wait_for_window(FOREIGN_NAME)
    press("ctrl+e")
    wait_for_window("Export")
    press("s")
    photograph("window-export")
    press("Return")
    time.sleep(3)
    # Wine's dialog does not select the name that it proposes.
    press("Home", "shift+End")
    run("xdotool", "type", r"C:\window.pdf")
    press("Return")
    wait_for((DRIVE / "window.pdf").exists, "the sheet")
    go_to_window(FOREIGN_NAME)
    quit_window()
    shutil.copy(DRIVE / "window.pdf", FOLDER)
    expect_sheet_as_on_linux("window.pdf", f"{FOREIGN_NAME}.terrain")


def changes_nothing_while_either_program_runs() -> None:
    for program in ("terrain-planner-window.exe", "terrain-planner.exe"):
        start(INSTALLED / program)
        wait_for(lambda: run("xdotool", "search", "--onlyvisible", "--name", "Terrain Planner$").stdout, program)
        before: dict[Path, int] = installed_files()
        expect(not run_silently(INSTALLER, "/D="), f"It installed over {program}")
        expect(not run_silently(INSTALLED / "uninstall.exe", "_?="), f"It uninstalled under {program}")
        expect(installed_files() == before and shortcuts(), f"Files changed under {program}")
        wine("taskkill", "/f", "/im", program)
        wait_for(lambda: b"terrain-planner" not in wine("tasklist").stdout, f"{program} to end")
    expect(run_silently(INSTALLER, "/D="), "It does not install over itself once both have ended")


def uninstalls_and_keeps_the_players_files() -> None:
    wine(INSTALLED / "uninstall.exe", "/S")
    wait_for(lambda: [path.name for path in INSTALLED.iterdir()] == ["mine.terrain"], "all but the player's plan to go")
    wait_for(lambda: not shortcuts() and not opens_plans(), "the shortcut and the file type to go")


TRIALS: list[Callable[[], None]] = [
    installs_silently,
    names_all_that_it_ships,
    offers_the_source_of_its_qt,
    deals_as_linux_does,
    fails_as_linux_does,
    refuses_a_sheet_from_an_old_excel,
    exports_each_format,
    opens_what_releases_stored,
    runs_from_the_zip,
    does_the_main_job_in_the_window,
    opens_a_plan_on_a_double_click,
    exports_a_sheet_from_the_window,
    changes_nothing_while_either_program_runs,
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
