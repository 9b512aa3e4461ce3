"""Players' jobs, done in the real window under a window manager: python3 journeys.py PROGRAM [NAME...]

A journey that fails leaves a screenshot beside the program.
"""

import json
import re
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyatspi
from desktop import Box, Desktop, Screen, box_of, is_showing, parts_in, wait_for
from gi.repository import Atspi

FIXTURES: Path = Path(__file__).resolve().parent.parent / "fixtures"
LAPTOP: Screen = Screen(1366, 768)
SCALED: Screen = Screen(1366, 768, scale=1.5)
WAYLAND: Screen = Screen(1366, 768, is_wayland=True)
MAIN_WINDOW: str = "Terrain Planner"
# A button that opens a menu is a plain one in Qt 6.4, and has a role of its own in 6.8.
LAID_OUT_ROLES: tuple[Atspi.Role, ...] = (pyatspi.ROLE_PUSH_BUTTON, Atspi.Role.PUSH_BUTTON_MENU, pyatspi.ROLE_LIST, pyatspi.ROLE_CHECK_BOX)

Plan = dict[str, Any]
Layout = dict[str, Box]


def back_in_window(desktop: Desktop) -> pyatspi.Accessible:
    return desktop.wait_for_window(MAIN_WINDOW, count=1)


def type_seed(desktop: Desktop, seed: int) -> None:
    desktop.press("alt+s")
    desktop.type(str(seed))
    desktop.press("Return")
    desktop.see("Roll for a road or river")


def see_even(desktop: Desktop) -> bool:
    """Waits for a board whose scores are even, and says whether it is ready too."""
    wait_for(lambda: any(sign in desktop.words() for sign in ("Ready to play", "It is meant to be uneven")), "even scores")
    return "Ready to play" in desktop.words()


def make_ready(desktop: Desktop) -> None:
    """Accepts any fix for the sides, and keeps a board that has none."""
    if not see_even(desktop):
        wait_for(lambda: "Working out suggestions…" not in desktop.words(), "the fix for the sides")
        desktop.click("Accept" if "Make it fair" in desktop.words() else "Keep as it is")
    desktop.see("Ready to play")


def edited_piece(desktop: Desktop) -> tuple[str, str]:
    """The name and the square of the piece that the palette is for."""
    title: re.Match[str] = wait_for(lambda: next(filter(None, map(re.compile(r"([\w ]+) at ([A-E][1-4])").fullmatch, desktop.words())), None), "the palette")
    return title[1], title[2]


def saved_plan(desktop: Desktop, name: str, is_new: bool = False) -> Plan:
    """Saves, and reads what is in the file then."""
    path: Path = desktop.home / name
    path.unlink(missing_ok=True)
    desktop.press("ctrl+s")
    if is_new:
        desktop.choose_file("Save the plan", path)
    wait_for(path.exists, name)
    back_in_window(desktop)
    return json.loads(path.read_text())


def report_on(desktop: Desktop, name: str) -> Plan:
    return json.loads(desktop.run(desktop.program, "score", name, "--json"))


def kinds_in(plan: Plan) -> dict[str, str]:
    return {piece["square"]: piece["kind"] for piece in plan["pieces"]}


def export(desktop: Desktop, product_key: str, name: str) -> None:
    desktop.press("ctrl+e")
    desktop.wait_for_window("Export")
    desktop.press(product_key)
    desktop.click("Export…")
    desktop.see("File name")
    desktop.choose_file("Export", desktop.home / name)
    wait_for((desktop.home / name).exists, name)
    back_in_window(desktop)


def inside_of(window: pyatspi.Accessible) -> Box:
    """The window without its frame."""
    boxes: list[Box] = [box_of(part) for part in window if is_showing(part)]
    return Box(0, 0, max(box.left + box.width for box in boxes), max(box.top + box.height for box in boxes))


def layout_of(desktop: Desktop) -> Layout:
    """The window's size, and where its panel and buttons are."""
    window: pyatspi.Accessible = desktop.windows()[0]
    layout: Layout = {"window": inside_of(window)}
    for part in parts_in(window):
        if part.name and part.getRole() in LAID_OUT_ROLES:
            layout[part.name] = box_of(part)
    return layout


def expect_layout(desktop: Desktop, expected: Layout, after: str) -> None:
    back_in_window(desktop)
    try:
        wait_for(lambda: layout_of(desktop) == expected, f"the window to be as it was, after {after}")
    except AssertionError as error:
        found: Layout = layout_of(desktop)
        for name in sorted(expected.keys() | found.keys()):
            if expected.get(name) != found.get(name):
                error.add_note(f"'{name}' was {expected.get(name)}, and is {found.get(name)}")
        raise


def settled_layout(desktop: Desktop) -> Layout:
    def steady() -> Layout | None:
        first: Layout = layout_of(desktop)
        time.sleep(0.4)
        return first if layout_of(desktop) == first else None

    layout: Layout = wait_for(steady, "the window to settle")
    screen = Box(0, 0, round(desktop.screen.width / desktop.screen.scale), round(desktop.screen.height / desktop.screen.scale))
    assert screen.holds(layout["window"]), f"The window is larger than the screen: {layout['window']}"
    for name in ("Board", "Options ▾", "Accept"):
        assert layout["window"].holds(layout[name]), f"'{name}' is outside the window: {layout[name]}"
    return layout


def main_job(desktop: Desktop) -> None:
    desktop.start()
    desktop.copy("Anne wrote:\n> - - Imp R/N HC\n> C HC - C -\n> - C - HC HC\n> S - - C R/N\n\nC = cover")
    desktop.press("ctrl+v")
    desktop.see("The top half is 5 behind")
    desktop.click("Accept")
    make_ready(desktop)
    saved_plan(desktop, "pasted.terrain", is_new=True)
    assert report_on(desktop, "pasted.terrain")["scores"] == {"top": 10, "bottom": 12, "left": 10, "right": 11}

    type_seed(desktop, 921203)
    desktop.press(*["space"] * 60)
    desktop.see("The right half is 9 behind")
    desktop.click("Override")
    suggested, square = edited_piece(desktop)
    # The palette opens on the suggested piece, so this picks the tile before.
    desktop.press("Left", "Return")
    wait_for(lambda: edited_piece(desktop)[0] != suggested, "another piece")
    picked: str = edited_piece(desktop)[0]
    desktop.click("Apply")
    see_even(desktop)
    # A hill covers the middle of its square, however the board is laid out.
    desktop.click("A2")
    desktop.press("x")
    desktop.click("A1")
    desktop.click("Done")
    desktop.press("F11")
    desktop.see("Leave")
    desktop.press("F11")
    desktop.see("New board")
    plan: Plan = saved_plan(desktop, "board.terrain", is_new=True)
    sorts: dict[str, str] = {piece["square"]: piece["sort"] for piece in plan["pieces"]}
    assert [piece["name"] for piece in plan["pieces"] if piece["square"] == square] == [picked], sorts
    assert len(sorts.keys() & {"D1", "E1", "D3", "D4"}) == 3, "The right half did not get the three pieces that it needs"
    assert kinds_in(plan)["A2"] == "structure" and kinds_in(plan)["A1"] != "structure", sorts

    desktop.press("ctrl+m")
    desktop.click("Open a spreadsheet")
    desktop.choose_file("Open a collection", FIXTURES / "collections" / "cupboard.csv")
    desktop.see("Read 9 rows from cupboard.csv. It gives its sizes in centimetres")
    desktop.click("OK")
    desktop.click("Both")
    back_in_window(desktop)
    owned: Plan = saved_plan(desktop, "board.terrain")
    house: dict[str, object] = {"name": "Tiled house", "kind": "house", "count": 6, "width": 3.94, "depth": 3.15, "height": 2.76}
    assert owned["collection"]["pieces"][0] == house
    assert kinds_in(owned) == kinds_in(plan), "The collection changed the board's kinds"
    assert all(piece["sort"].startswith("own/") for piece in owned["pieces"])
    make_ready(desktop)
    owned = saved_plan(desktop, "board.terrain")

    export(desktop, "s", "sheet.pdf")
    assert "Tiled house" in desktop.run("pdftotext", "sheet.pdf", "-")
    export(desktop, "p", "map.png")
    desktop.press("ctrl+q")
    assert desktop.wait_for_exit() == 0

    # Another program saves the picture again, which puts the plan after the pixels.
    desktop.run("convert", "map.png", "-resize", "50%", "posted.png")
    desktop.start("posted.png")
    desktop.see("Ready to play")
    posted: Plan = saved_plan(desktop, "again.terrain", is_new=True)
    # A picture has only the rows that are on the table, so their numbers change, and its log names none.
    for each in (owned, posted):
        for piece in each["pieces"]:
            del piece["sort"]
    assert {key for key in {*owned, *posted} if owned.get(key) != posted.get(key)} == {"collection", "log"}
    on_table: set[str] = {piece["name"].split(" × ")[-1] for piece in owned["pieces"]}
    assert {row["name"] for row in posted["collection"]["pieces"] if row["kind"] not in ("road", "river")} == on_table


def every_mode_and_dialog(desktop: Desktop) -> None:
    desktop.start(str(FIXTURES / "grids" / "plain.txt"))
    desktop.see("The top half is 5 behind")
    # On so small a screen the window opens maximised. The modes are tried as a plain window, and then maximised again.
    layout: Layout = settled_layout(desktop)
    for _ in range(2):
        desktop.toggle_maximised()
        wait_for(lambda: layout_of(desktop)["window"] != layout["window"], "the window to change its size")
        layout = settled_layout(desktop)
        for way_in, ways_out in (("F11", ["F11"]), ("F11", ["Escape"]), ("w", ["BackSpace", "Delete", "ctrl+z", "n", "Escape", "Escape"]), ("w", ["F11"])):
            desktop.press(way_in)
            desktop.see("Leave")
            wait_for(lambda: layout_of(desktop)["window"].height >= desktop.screen.height / desktop.screen.scale - 1, "the full screen")
            desktop.press(*ways_out)
            expect_layout(desktop, layout, f"{way_in} and {' '.join(ways_out)}")

    dialogs: list[tuple[str, str]] = [
        ("ctrl+e", "Export"), ("ctrl+p", "Print"), ("ctrl+o", "Open"), ("ctrl+shift+s", "Save"), ("ctrl+m", "My terrain"),
        ("ctrl+h", "House rules"), ("ctrl+f", "Find me"), ("ctrl+t", "A new event"), ("z", "Zones"), ("ctrl+g", "Log"),
        ("alt+e t a", "Table size"), ("F1", "Keys"), ("shift+F1", "Manual"), ("ctrl+F1", "Manual"), ("alt+h a", "About"),
    ]
    for keys, title in dialogs:
        desktop.press(*keys.split())
        wait_for(lambda: len(desktop.windows()) == 2 and desktop.active_window() == desktop.windows()[1], keys)
        assert layout["window"].holds(inside_of(desktop.wait_for_window(title))), f"'{title}' is larger than the window"
        desktop.press("Escape")
        expect_layout(desktop, layout, keys)
    for keys, sign in (("d", "Drag to measure"), ("o", "Apply")):
        desktop.press(*keys.split())
        desktop.see(sign)
        desktop.press("Escape")
        expect_layout(desktop, layout, keys)

    # Wayland tells nobody where a square is on the screen.
    if not desktop.screen.is_wayland:
        desktop.drag("C1", "A1")
        desktop.see("The top half is 5 behind, and the left 3")
        desktop.press("ctrl+z")
        expect_layout(desktop, layout, "a drag")

    # Nothing was changed, so there is no question.
    desktop.press("ctrl+q")
    assert desktop.wait_for_exit() == 0


def plan_a_club_night(desktop: Desktop) -> None:
    desktop.start()
    desktop.press("ctrl+t")
    desktop.wait_for_window("A new event")
    desktop.press("Return")
    desktop.wait_for_window("all tables", count=2)
    wait_for(lambda: "Checking" not in desktop.see("Table 8").name, "the table check")
    first: str = desktop.see("Table 8").name
    desktop.click("Print or export the pack")
    desktop.wait_for_window("The pack")
    desktop.see("Page 1 of")
    desktop.click("Print…")
    desktop.wait_for_window("Print the pack")
    desktop.press("Escape")
    desktop.wait_for_window("all tables", count=2)
    is_ready: bool = see_even(desktop)
    desktop.press("n", "F11")
    assert len(desktop.windows()) == 2 and see_even(desktop) == is_ready, "Keys reached the board behind the event"
    desktop.click("Open and edit")
    back_in_window(desktop)
    assert see_even(desktop) == is_ready
    desktop.press("ctrl+t")
    desktop.wait_for_window("all tables", count=2)
    wait_for(lambda: desktop.see("Table 8").name == first, "the same table as before")


JOURNEYS: list[tuple[Callable[[Desktop], None], str, Screen]] = [
    (main_job, "laptop", LAPTOP),
    (main_job, "scaled", SCALED),
    (every_mode_and_dialog, "laptop", LAPTOP),
    (every_mode_and_dialog, "scaled", SCALED),
    (every_mode_and_dialog, "wayland", WAYLAND),
    (plan_a_club_night, "laptop", LAPTOP),
]


def passes(journey: Callable[[Desktop], None], name: str, desktop: Desktop) -> bool:
    start: float = time.monotonic()
    try:
        desktop.open()
        journey(desktop)
        print(f"{name}: passed in {time.monotonic() - start:.0f} s", flush=True)
        return True
    except Exception:
        picture: Path = desktop.program.parent / f"{name}.png"
        print(f"{name}: failed, as {picture} shows\n{traceback.format_exc()}", flush=True)
        desktop.screenshot(picture)
        return False
    finally:
        desktop.close()


def main() -> int:
    program: Path = Path(sys.argv[1]).resolve()
    results: list[bool] = []
    for journey, screen_name, screen in JOURNEYS:
        name: str = f"{journey.__name__}-{screen_name}"
        if all(word in name for word in sys.argv[2:]):
            results.append(passes(journey, name, Desktop(program, screen)))
    print(f"journeys: {results.count(True)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
