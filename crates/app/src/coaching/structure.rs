//! The switch that shows chains, loops, junctions and safe lines.

use super::words::about;
use crate::{
    Action, Texts,
    board::{BoardView, Mark, Tint},
    icon, key,
    panel::{Control, Legend},
    services::Services,
};
use dotbox_coach::Summary;
use dotbox_rules::{GroupKind, Lines, Squares};

pub fn switch<M>(toggle: M, services: &Services) -> Control<M> {
    let switch = Control::tool(services.texts().get(key::STRUCTURE), icon::CHAINS, Action::Screen(toggle));
    switch.pressed(services.shows_structure)
}

pub fn toggle(view: &BoardView, services: &mut Services) {
    services.shows_structure ^= true;
    if let Some(Legend { counts, advice }) = legend(view, services) {
        services.announce(&[services.texts().list(counts.into_iter().map(|(_, count)| count).chain([advice]))]);
    }
}

/// The switch may have been left on by a game of two.
fn is_shown(view: &BoardView, services: &Services) -> bool {
    services.shows_structure && view.seats.count() == 2
}

pub fn decorate(view: &mut BoardView, services: &Services) {
    if is_shown(view, services) {
        mark_safe_lines(view, services.texts());
        tint(view);
    }
}

fn mark_safe_lines(view: &mut BoardView, texts: &Texts) {
    let unmarked = view.position.safe_lines() - view.marks.iter().map(|mark| mark.line).collect();
    let spoken = texts.get(key::MARK_SAFE);
    view.marks.extend(unmarked.iter().map(|line| Mark {
        line,
        class: "safe",
        label: String::new(),
        spoken: spoken.clone(),
    }));
}

/// Each kind has its own label as well as its own colour.
pub fn tint(view: &mut BoardView) {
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

pub fn legend(view: &BoardView, services: &Services) -> Option<Legend> {
    if !is_shown(view, services) || view.position.is_over() {
        return None;
    }
    let (summary, texts) = (Summary::of(&view.position), services.texts());
    let counts = [
        ("swatch long", key::COUNT_LONG, summary.long_chains),
        ("swatch loop", key::COUNT_LOOPS, summary.loops),
        ("swatch junction", key::COUNT_JUNCTIONS, summary.structure.junctions.len()),
        ("swatch safe", key::COUNT_SAFE, summary.safe_lines.len()),
    ];
    let counts = counts.map(|(class, key, count)| (class, texts.counted(key, count)));
    let odd = ("odd", view.seats[summary.wants_even.other()].name.as_str().into());
    let advice = if summary.can_decline {
        about(&view.seats[view.position.turn()], key::CAN_DECLINE, &[], texts)
    } else {
        about(&view.seats[summary.wants_even], key::PARITY, &[odd], texts)
    };
    Some(Legend { counts: counts.into(), advice })
}
