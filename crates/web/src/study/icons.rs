//! The coach's icons.

use crate::doodles::Icon;

pub const HINT: Icon = Icon("M9 17c0-3-3-4-3-8 0-8 12-8 12 0 0 4-3 5-3 8zM9.5 20.5h5");
pub const CHAINS: Icon = Icon("M3.5 4 20.5 3.5 20 20.5l-8.5-.3.3-8.2-8.3.2zM12 4v8h8");
pub const LESSON: Icon = Icon("M4 20l1-5L16.5 3.5l4 4L9 19zM14 6l4 4M5 15l4 4");
pub const PUZZLE: Icon = Icon("M12 3l2.6 6.2 6.6.5-5 4.4 1.6 6.6-5.8-3.6-5.7 3.5 1.6-6.5-5.1-4.3 6.7-.6z");
pub const GRAPH: Icon = Icon("M3.5 4v16.5H21M7 15l4-7 4 6 5-8");
pub const LENS: Icon = Icon("M10 3.5C1 4 1.5 17 10.5 17S19 3.5 9 3.5M15.5 15.5 21 21");
pub const BACK: Icon = Icon("M15 4.5 7 12l8.5 7.5");
pub const FORWARD: Icon = Icon("M9 4.5l8 7.5-8.5 7.5");
pub const FLAG: Icon = Icon("M6 21V3.5M6 4.5c5-2 8 3 13 1l-.3 8.5c-5 2-8-3-12.7-1");
pub const ERASER: Icon = Icon("M9 20l-5.5-5L14 4l7 6.5-9 9.5zM8.5 10l7 6.5M12 20h8");
pub const LIST: Icon = Icon("M4 6h.5M4 12h.5M4 18h.5M9 6h11M9 12h10.5M9 18h11");
