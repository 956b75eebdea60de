//! Icons, as pencil strokes.

/// SVG path data, in a square of 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon(pub &'static str);

pub const MENU: Icon = Icon("M3 12.5 12 4l9 8M5.5 10.5 6 20.5l12.5-.5-.3-9.5M10 20v-5.5h4V20");
pub const UNDO: Icon = Icon("M9 4.5 4 9.5l5.5 4.5M4.5 9.5C12 8 20 9 20 14.5c0 4-4 5.5-9 5.5");
pub const RESTART: Icon = Icon("M19.5 9C17 2 5 3 4 12c0 9 13 11 16 3M20.5 3.5 20 9.5 14 9");
pub const SHARE: Icon = Icon("M3 11.5 21 3.5 16 20.5l-4.5-6zM11.5 14.5 21 3.5M11.5 14.5 9 19");
pub const KEYBOARD: Icon = Icon("M2.5 6.5 21.5 6v12l-19 .3zM6.5 10h.5m3 0h.5m3 0h.5m3 0h.5M8 14.5h8");
pub const SOUND: Icon = Icon("M3.5 9.5H7l5-4.5v14l-5-4.5H3.5zM15.5 9c1.5 2 1.5 4 0 6M18.5 6c3.5 4 3.5 8 0 12");
pub const MUTED: Icon = Icon("M3.5 9.5H7l5-4.5v14l-5-4.5H3.5zM16 9.5l5 5.5M21 9.5 16 15");
pub const CLOSE: Icon = Icon("M6 6c4 4 8 7.5 12 12.5M18 5.5C14 10 10 14 6 18");
pub const HELP: Icon = Icon("M7.5 8.5c0-6 10-6 9.5 0-.3 3.5-5 3-5 7.5M12 20v.5");
pub const SETTINGS: Icon = Icon("M3.5 7h17M3.5 17h17M9 4v6M15.5 14v6");
pub const OPEN: Icon = Icon("M5.5 3.5H14l5 5v12l-13.5.3zM13.5 3.5V9H19M9 13h6.5M9 16.5h5");
pub const HINT: Icon = Icon("M9 17c0-3-3-4-3-8 0-8 12-8 12 0 0 4-3 5-3 8zM9.5 20.5h5");
pub const CHAINS: Icon = Icon("M3.5 4 20.5 3.5 20 20.5l-8.5-.3.3-8.2-8.3.2zM12 4v8h8");
pub const LESSON: Icon = Icon("M4 20l1-5L16.5 3.5l4 4L9 19zM14 6l4 4M5 15l4 4");
pub const PUZZLE: Icon = Icon("M4 8h4.5C6 1.5 16 1.5 13.5 8H18v4c6-2.5 6 7 0 4.5V21H4v-4.5c5 2 5-6.5 0-4.5z");
pub const TICK: Icon = Icon("M4 13l5.5 6C13 12 16.5 8 21 4.5");
pub const PLAY: Icon = Icon("M7 4l13 8-13 8z");
pub const STAR: Icon = Icon("M12 3l2.6 6.2 6.6.5-5 4.4 1.6 6.6-5.8-3.6-5.7 3.5 1.6-6.5-5.1-4.3 6.7-.6z");
pub const GRAPH: Icon = Icon("M3.5 4v16.5H21M7 15l4-7 4 6 5-8");
pub const LENS: Icon = Icon("M10 3.5C1 4 1.5 17 10.5 17S19 3.5 9 3.5M15.5 15.5 21 21");
pub const BACK: Icon = Icon("M15 4.5 7 12l8.5 7.5");
pub const FORWARD: Icon = Icon("M9 4.5l8 7.5-8.5 7.5");
pub const FLAG: Icon = Icon("M6 21V3.5M6 4.5c5-2 8 3 13 1l-.3 8.5c-5 2-8-3-12.7-1");
pub const ERASER: Icon = Icon("M9 20l-5.5-5L14 4l7 6.5-9 9.5zM8.5 10l7 6.5M12 20h8");
pub const LIST: Icon = Icon("M4 6h.5M4 12h.5M4 18h.5M9 6h11M9 12h10.5M9 18h11");
pub const REDO: Icon = Icon("M15 4.5l5 5-5.5 4.5M19.5 9.5C12 8 4 9 4 14.5c0 4 4 5.5 9 5.5");
pub const STAIRS: Icon = Icon("M2.5 20.5H8V15h5.5V9.5H19V4h2.5");
pub const RAISE: Icon = Icon("M12 20.5V4.5M5.5 10.5 12 4l6.5 7");
pub const BOOK: Icon = Icon("M6 3.5h12.5l-.3 17L12 16l-6 4.8z");
pub const SWAP: Icon = Icon("M4 8h15.5M15.5 4l4.5 4-4.5 4M20 16H4.5M8.5 12 4 16l4.5 4");
pub const LETTER: Icon = Icon("M3 6 21 5.5l-.3 13L3.3 19zM3.5 6.5 12 13l8.5-7");
pub const ONLINE: Icon = Icon("M12 3C0 3 0 21 12 21S24 3 11 3M3 12h18M12 3C6 8 6 16 12 21c6-5 6-13 0-18");
pub const PEOPLE: Icon =
    Icon("M9 4C4 4 4 12 9 12s5-8-.5-8M2.5 20.5c0-8 13-8 13 0M15.5 5c4.5 0 4.5 6.5 0 7M18 15c2.5 1 3.5 3 3.5 5.5");
pub const SMILE: Icon = Icon("M12 3C0 3 0 21 12 21S24 3 11 3M9 9v1.5M15 9v1.5M8 14.5c2 3 6 3 8 0");
pub const PRINTER: Icon = Icon("M7 8V3.5h10V8M7 17H3.3L3.5 8l17-.3v9.3H17M7 13.5h10l.2 7.3-10.2-.3z");
