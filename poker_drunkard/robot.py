"""A player's own bot: reading its file, asking it for a card, and saying where it went wrong."""

import importlib
import random
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FrameType, ModuleType

from engine import Card
from engine.view import View


class BotError(Exception):
    """Its text is one line, which the page may show. `report` adds details for the terminal."""

    def __init__(self, summary: str, details: str = "") -> None:
        super().__init__(summary)
        self.report = details + summary


class Robot:
    """The function `choose` in a file, as the file was when this object was made."""

    def __init__(self, file: Path) -> None:
        self.file = file
        try:
            source = file.read_bytes()
        except OSError as error:
            raise BotError(f"Can't read {file}: {error.strerror}") from None
        _look_for_modules_in(file.resolve().parent)
        module = sys.modules["__robot__"] = ModuleType("__robot__")
        module.__file__ = str(file)
        try:
            exec(compile(source, str(file), "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise self._crash(error) from None
        if not callable(getattr(module, "choose", None)):
            raise BotError(f"{file.name} must define a function choose(view), which returns a card")
        self._choose: Callable[[View], object] = module.choose

    def choose(self, view: View, seed: int) -> Card:
        """The seed makes a bot that uses `random` repeat itself, as the animals do."""
        random.seed(seed)
        try:
            card, frame = _call_and_keep_frame(self._choose, view)
        except (Exception, SystemExit) as error:
            raise self._crash(error, self._choose) from None
        if isinstance(card, Card) and card in view.hand:
            return view.hand[view.hand.index(card)]
        lines = traceback.extract_stack(frame, limit=1) if frame else []
        fault = f"choose returned {card!r}, which is not a card from its hand"
        details = [*traceback.format_list(lines), f"Its hand: {' '.join(map(str, view.hand))}\n"]
        raise BotError(f"{self._place(lines)}: {fault}", "".join(details))

    def _crash(self, error: BaseException, function: object = None) -> BotError:
        """The traceback leaves out this module's calls. If none is left, the `def` is at fault."""
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [line for line in report.stack if line.filename != __file__]
        lines, text = [*report.stack], str(error)
        if not lines and (code := getattr(function, "__code__", None)):
            lines.append(traceback.FrameSummary(code.co_filename, code.co_firstlineno, ""))
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            lines.append(traceback.FrameSummary(error.filename, error.lineno, ""))
            text = error.msg
        fault = ": ".join(filter(None, [self._place(lines), type(error).__name__, text]))
        return BotError(fault, "".join(report.format()))

    def _place(self, lines: Sequence[traceback.FrameSummary]) -> str:
        """The last of these lines that is in the bot's own file."""
        own = [line.lineno for line in lines if line.filename == str(self.file)]
        return f"{self.file.name}, line {own[-1]}" if own else self.file.name


def _look_for_modules_in(folder: Path) -> None:
    """The bot may import the files beside it, and an edit to one of those must show too."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    for name, module in list(sys.modules.items()):
        if getattr(module, "__file__", None) == str(folder / f"{name}.py"):
            del sys.modules[name]
    sys.dont_write_bytecode = True  # Cached bytecode can miss an edit within the same second.
    importlib.invalidate_caches()


def _call_and_keep_frame(
    choose: Callable[[View], object], view: View
) -> tuple[object, FrameType | None]:
    """A function's frame still knows, after the call, on which line it returned."""
    frames: list[FrameType] = []

    def note_first_call(frame: FrameType, event: str, _argument: object) -> None:
        if event == "call":
            frames.append(frame)
            sys.setprofile(None)

    sys.setprofile(note_first_call)
    try:
        return choose(view), frames[0] if frames else None
    finally:
        sys.setprofile(None)
