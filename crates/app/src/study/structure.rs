//! The switch that shows chains, loops, junctions and safe lines.

use super::{Screen, TEXTS, shown_board, speak, words::about};
use crate::{
    App, Texts,
    board::{BoardView, Mark, Tint},
};
use dotbox_coach::Summary;
use dotbox_rules::{GroupKind, Lines, Squares};

pub(super) fn toggle(app: &mut App) {
    app.study.shows_structure ^= true;
    app.need_texts(TEXTS);
    if matches!(app.study.screen, Screen::NoBoard) {
        super::hint::forget(app);
        speak(app);
    } else if let Some(sentence) = spoken(app) {
        app.announce(sentence);
    }
}

pub(super) fn decorate(view: &mut BoardView, texts: &Texts) {
    tint(view);
    let unmarked = view.position.safe_lines() - view.marks.iter().map(|mark| mark.line).collect();
    let spoken = texts.get("mark-safe");
    view.marks.extend(unmarked.iter().map(|line| Mark {
        line,
        class: "safe",
        label: String::new(),
        spoken: spoken.clone(),
    }));
}

/// Each kind has its own label as well as its own colour.
pub(crate) fn tint(view: &mut BoardView) {
    let structure = Summary::of(&view.position).structure;
    view.tints.clear();
    for group in &structure.groups {
        let length = group.squares.len();
        let (class, label) = match group.kind {
            GroupKind::Chain if group.is_long_chain() => ("long", length.to_string()),
            GroupKind::Chain => ("short", length.to_string()),
            GroupKind::Loop => ("loop", format!("({length})")),
            GroupKind::OpenChain | GroupKind::OpenLoop => ("opened", format!("{length}!")),
        };
        view.tints.push(Tint { squares: group.squares, lines: group.lines, class, label });
    }
    let junction = |square| Tint {
        squares: Squares::EMPTY.with(square),
        lines: Lines::EMPTY,
        class: "junction",
        label: "◇".into(),
    };
    view.tints.extend(structure.junctions.iter().map(junction));
}

/// With the switch on: each count with the CSS classes of its swatch, and who wants which parity.
pub fn legend(app: &App) -> Option<(Vec<(&'static str, String)>, String)> {
    let view = shown_board(app).filter(|view| app.study.shows_structure && !view.position.is_over())?;
    let (summary, texts) = (Summary::of(&view.position), &app.texts);
    let counts = [
        ("swatch long", "count-long", summary.long_chains),
        ("swatch loop", "count-loops", summary.loops),
        ("swatch junction", "count-junctions", summary.structure.junctions.len()),
        ("swatch safe", "count-safe", summary.safe_lines.len()),
    ];
    let counts = counts.map(|(class, key, count)| (class, texts.with(key, &[("count", count.into())])));
    let odd = ("odd", view.seats[summary.wants_even.other()].name.as_str().into());
    let advice = if summary.can_decline {
        about(&view.seats[view.position.turn()], "can-decline", &[], texts)
    } else {
        about(&view.seats[summary.wants_even], "parity", &[odd], texts)
    };
    Some((counts.into(), advice))
}

pub(super) fn spoken(app: &App) -> Option<String> {
    let (counts, parity) = legend(app)?;
    Some(app.texts.list(counts.into_iter().map(|(_, count)| count).chain([parity])))
}
