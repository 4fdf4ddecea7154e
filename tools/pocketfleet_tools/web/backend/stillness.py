"""For a visitor who has asked their browser for less motion."""

from __future__ import annotations

from pocketfleet.ui.kit.screen import Timed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.screen import Screen


def hold_still(screen: Screen, canvas: Canvas) -> None:
    """Have an animation show its last frame, all through its time."""
    if not isinstance(screen, Timed) or screen.stale or "animate" in screen.__dict__:
        return
    timed, animate = screen, screen.animate

    def draw_last_frame(canvas: Canvas) -> None:
        frame, timed.frame = timed.frame, timed.show_ms // timed.frame_ms
        animate(canvas)
        timed.frame = frame

    timed.animate = draw_last_frame  # type: ignore[method-assign]
    draw_last_frame(canvas)
    canvas.changed()
