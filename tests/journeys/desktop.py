"""A private desktop with the real program on it, worked by mouse and keyboard and read as a screen reader would."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import pyatspi

Found = TypeVar("Found")

PATIENCE_SECONDS: float = 30
OPENBOX_SETTINGS: str = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="W-m"><action name="ToggleMaximize"/></keybind></keyboard>
</openbox_config>"""
WESTON_SETTINGS: str = """[shell]
panel-position=none
startup-animation=none
close-animation=none
"""


@dataclass(frozen=True)
class Screen:
    width: int
    height: int
    scale: float = 1
    is_wayland: bool = False


@dataclass(frozen=True)
class Box:
    left: int
    top: int
    width: int
    height: int

    def holds(self, other: "Box") -> bool:
        return (
            self.left <= other.left <= other.left + other.width <= self.left + self.width
            and self.top <= other.top <= other.top + other.height <= self.top + self.height
        )


def wait_for(find: Callable[[], Found | None], what: str) -> Found:
    deadline: float = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}")
        time.sleep(0.05)
    return found


def is_showing(part: pyatspi.Accessible | None) -> bool:
    return part is not None and part.getState().contains(pyatspi.STATE_SHOWING)


def parts_in(parent: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    """All that is on show within it, but for the items of closed menus."""
    for part in parent:
        if is_showing(part):
            yield part
            if part.getRole() != pyatspi.ROLE_MENU_BAR:
                yield from parts_in(part)


def box_of(part: pyatspi.Accessible, origin: int = pyatspi.WINDOW_COORDS) -> Box:
    extents = part.queryComponent().getExtents(origin)
    return Box(extents.x, extents.y, extents.width, extents.height)


class Desktop:
    """An X server with Openbox, or with Weston inside it. The program's settings and files are in `home`."""

    def __init__(self, program: Path, screen: Screen) -> None:
        self.program: Path = program
        self.screen: Screen = screen
        self.home: Path = Path(tempfile.mkdtemp(prefix="journey-"))
        self.servers: list[subprocess.Popen[bytes]] = []
        self.process: subprocess.Popen[bytes] | None = None
        self.environment: dict[str, str] = {
            name: value for name, value in os.environ.items() if not name.startswith(("QT_", "XDG_", "WAYLAND_"))
        }
        self.environment.update(
            HOME=str(self.home),
            XDG_RUNTIME_DIR=str(self.home),
            LANG="C.UTF-8",
            QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1",
            QT_SCALE_FACTOR=str(screen.scale),
            QT_QPA_PLATFORM="wayland" if screen.is_wayland else "xcb",
        )

    def open(self) -> None:
        size: str = f"{self.screen.width}x{self.screen.height}x24"
        server = self.serve("Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", output=subprocess.PIPE)
        assert server.stdout is not None
        with server.stdout:
            self.environment["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        (self.home / "openbox.xml").write_text(OPENBOX_SETTINGS)
        self.serve("openbox", "--config-file", "openbox.xml", "--startup", "touch ready")
        wait_for((self.home / "ready").exists, "Openbox")
        if self.screen.is_wayland:
            (self.home / "weston.ini").write_text(WESTON_SETTINGS)
            self.serve(
                "weston", "--backend=x11-backend.so", "--use-pixman", "--fullscreen", "--socket=weston", "--idle-time=0",
                f"--width={self.screen.width}", f"--height={self.screen.height}", f"--config={self.home / 'weston.ini'}",
            )
            wait_for((self.home / "weston").exists, "Weston")
            self.environment["WAYLAND_DISPLAY"] = "weston"

    def close(self) -> None:
        for process in [self.process, *reversed(self.servers)]:
            if process is not None:
                process.terminate()
                process.wait()
        shutil.rmtree(self.home, ignore_errors=True)

    def serve(self, *command: str, output: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
        self.servers.append(
            subprocess.Popen(command, cwd=self.home, env=self.environment, stdout=output, stderr=subprocess.DEVNULL)
        )
        return self.servers[-1]

    def run(self, *command: str | Path) -> str:
        return subprocess.run(
            command, cwd=self.home, env=self.environment, check=True, capture_output=True, text=True
        ).stdout

    # The program.

    def start(self, *arguments: str) -> None:
        self.process = subprocess.Popen([self.program, *arguments], cwd=self.home, env=self.environment)
        self.wait_for_window("Terrain Planner")

    def wait_for_exit(self) -> int:
        assert self.process is not None
        return self.process.wait(PATIENCE_SECONDS)

    def windows(self) -> list[pyatspi.Accessible]:
        """The main window, then each dialog that is open."""
        assert self.process is not None
        assert self.process.poll() is None, f"The program ended with status {self.process.returncode}"
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                shown = [window for window in application if is_showing(window)]
                return sorted(shown, key=lambda window: window.getRole() != pyatspi.ROLE_FRAME)
        return []

    def active_window(self) -> pyatspi.Accessible | None:
        return next((each for each in self.windows() if each.getState().contains(pyatspi.STATE_ACTIVE)), None)

    def wait_for_window(self, title: str, count: int | None = None) -> pyatspi.Accessible:
        """Waits until a window with this in its title has the keys, and `count` are open."""

        def find() -> list[pyatspi.Accessible]:
            window = self.active_window()
            is_meant: bool = window is not None and title in window.name and count in (None, len(self.windows()))
            return [window] if is_meant else []

        return wait_for(find, f"the keys to be with '{title}'")[0]

    # What is on show.

    def words(self) -> list[str]:
        return [part.name for window in self.windows() for part in parts_in(window) if part.name]

    def see(self, text: str) -> pyatspi.Accessible:
        """Waits for something whose words start this way, in the frontmost window that has any."""

        def find() -> list[pyatspi.Accessible]:
            parts = (part for window in reversed(self.windows()) for part in parts_in(window))
            return [next((part for part in parts if part.name.startswith(text)), None)]

        return wait_for(lambda: [part for part in find() if part is not None], f"'{text}'")[0]

    def screenshot(self, path: Path) -> None:
        self.run("import", "-window", "root", path)

    # The hands.

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", "--delay", "60", *keys)

    def type(self, text: str) -> None:
        self.run("xdotool", "type", "--", text)

    def copy(self, text: str) -> None:
        (self.home / "copied").write_text(text)
        self.serve("xclip", "-quiet", "-selection", "clipboard", "copied")
        wait_for(lambda: self.clipboard() == text, "the clipboard")

    def clipboard(self) -> str:
        try:
            return self.run("xclip", "-out", "-selection", "clipboard")
        except subprocess.CalledProcessError:
            return ""

    def middle_of(self, part: pyatspi.Accessible) -> tuple[str, str]:
        box: Box = box_of(part, pyatspi.DESKTOP_COORDS)
        return str(round((box.left + box.width / 2) * self.screen.scale)), str(round((box.top + box.height / 2) * self.screen.scale))

    def click(self, text: str) -> None:
        """Scrolls the panel first, as a player would, where the thing lies below the foot of the window."""
        part: pyatspi.Accessible = self.see(text)
        across, down = self.middle_of(part)
        if int(down) > 0.9 * self.screen.height and len(self.windows()) == 1:
            self.run("xdotool", "mousemove", across, str(self.screen.height // 4), "click", "--repeat", "3", "5", "sleep", "0.3")
        self.run("xdotool", "mousemove", *self.middle_of(part), "sleep", "0.05", "click", "1")

    def drag(self, start: str, end: str) -> None:
        here, there = self.middle_of(self.see(start)), self.middle_of(self.see(end))
        between: list[str] = [str((int(one) + int(other)) // 2) for one, other in zip(here, there)]
        self.run(
            "xdotool", "mousemove", *here, "sleep", "0.1", "mousedown", "1", "mousemove", *between, "sleep", "0.1",
            "mousemove", *there, "sleep", "0.1", "mouseup", "1",
        )

    def toggle_maximised(self) -> None:
        self.press("super+shift+m" if self.screen.is_wayland else "super+m")

    def choose_file(self, title: str, path: Path | str) -> None:
        self.wait_for_window(title)
        self.type(str(path))
        self.press("Return")
