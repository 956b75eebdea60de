//! The review's first view: for each tip one picture, one sentence and one thing to do.

use super::{Message, Reviewer, tips::Tip};
use crate::{
    Route, Texts,
    board::{BoardView, Mark, Tint, speech},
    coaching::words::{self, BEST, GUESS, WORSE, idea_name},
    icon, key,
    panel::{Control, Look, Note, Notes, Tone},
    route::Pick,
    services::Services,
    text::Key,
};
use dotbox_coach::{Cause, Evidence, Finding, Theme};
use dotbox_rules::{Lines, Move};

impl Reviewer {
    fn move_at(&self, index: usize) -> Move {
        self.played.game().moves()[index]
    }

    /// Nothing can be drawn on it.
    pub(super) fn picture(&self, services: &Services) -> BoardView {
        let texts = services.texts();
        let after = |count| BoardView::of_match(&self.played.after(count), self.desk.study.nameplates(services));
        let choice = |index, better: Mark| BoardView {
            marks: vec![better, self.crossed(self.move_at(index), texts)],
            ..after(index)
        };
        let view = match self.tips.shown() {
            None | Some(Tip::Fault(Cause::Exit)) => {
                BoardView::of_match(&self.played, self.desk.study.nameplates(services))
            }
            Some(Tip::Fault(Cause::Slip(finding))) => choice(finding.index, self.star(finding, texts)),
            Some(Tip::Fault(Cause::TurningPoint(index))) => match self.review().judgement(index) {
                Some(judgement) => choice(index, words::mark_best(judgement.best.line, texts)),
                None => after(index),
            },
            // The line is not crossed out, as it may have been the best there was.
            Some(Tip::Fault(Cause::Haul(haul))) => {
                let view = after(haul.index + 1);
                let (squares, label) = (haul.squares, haul.squares.len().to_string());
                BoardView { tints: vec![Tint { squares, lines: view.position.free(), class: "long", label }], ..view }
            }
            Some(Tip::Praise(praise)) => {
                let marks = vec![words::mark_best(self.move_at(praise.index).line, texts)];
                BoardView { marks, ..after(praise.index) }
            }
        };
        let recent = if view.marks.is_empty() { view.recent } else { Lines::EMPTY };
        BoardView { playable: Lines::EMPTY, recent, ..view }
    }

    /// The line that follows the idea. It is called best only where that is proven, and its star is hollow where
    /// nothing is.
    fn star(&self, finding: Finding, texts: &Texts) -> Mark {
        let is_best = self.review().judgement(finding.index).is_some_and(|it| it.best_lines.contains(finding.better));
        let mark = if finding.evidence == Evidence::Seen { words::mark_guess } else { words::mark_best };
        Mark { spoken: texts.get(if is_best { key::MARK_BEST } else { key::MARK_IDEA }), ..mark(finding.better, texts) }
    }

    pub(super) fn tip_notes(&self, services: &Services) -> Notes<Message> {
        let (texts, view) = (services.texts(), self.picture(services));
        let Some(tip) = self.tips.shown() else {
            let note = Note::new(Tone::Plain, String::new(), vec![texts.get(key::REVIEW_READING)]);
            return Notes { note: Some(note), footnote: self.ending(services), ..Notes::default() };
        };
        let tone = if matches!(tip, Tip::Praise(_)) { Tone::Good } else { Tone::Bad };
        let mut note = Note::new(tone, String::new(), self.sentences(tip, &view, texts));
        note.unseen = texts.with(key::SAY_PLACE, &[("place", self.place(texts).into())]);
        let footnote = self.ending(services).filter(|_| tip != Tip::Fault(Cause::Exit));
        Notes { note: Some(note), actions: Vec::from_iter(self.deed(tip, services)), footnote, ..Notes::default() }
    }

    fn sentences(&self, tip: Tip, view: &BoardView, texts: &Texts) -> Vec<String> {
        let called = |player| words::called(&view.seats[player], texts);
        let drawn = |index| ("line", words::signed(WORSE, self.move_at(index).line));
        let sentence = match tip {
            Tip::Fault(Cause::Exit) => {
                let (learner, end) = (self.learner(), self.played.game().moves().len());
                let winning = self.review().margin(end, learner).filter(|&margin| margin > 0);
                let outlook = winning.map(|margin| words::outlook(view, learner, margin, texts));
                return speech::exits(view, texts).into_iter().chain(outlook).collect();
            }
            Tip::Fault(Cause::Slip(finding)) => {
                let better =
                    words::signed(if finding.evidence == Evidence::Seen { GUESS } else { BEST }, finding.better);
                let cost = if finding.evidence == Evidence::CostTheWin { "win" } else { "boxes" };
                let arguments =
                    [drawn(finding.index), ("better", better), ("count", finding.boxes.into()), ("cost", cost.into())];
                texts.with(tip_key(finding.theme), &arguments)
            }
            Tip::Fault(Cause::TurningPoint(index)) => {
                let (mover, best) = (self.move_at(index).player, self.review().judgement(index).map(|it| it.best));
                let Some((better, why)) = best.and_then(|best| Some((best.line, best.why?))) else { return Vec::new() };
                let aim = if self.review().margin(index, mover) == Some(0) { "draw" } else { "win" };
                let arguments = [
                    drawn(index),
                    ("better", words::signed(BEST, better)),
                    ("aim", aim.into()),
                    ("reason", why.reason.name().into()),
                    ("count", why.count.into()),
                    ("mover", called(mover)),
                    ("other", called(mover.other())),
                ];
                texts.with(key::TIP_TURNING_POINT, &arguments)
            }
            Tip::Fault(Cause::Haul(haul)) => {
                let (giver, count) = (self.move_at(haul.index).player, haul.squares.len());
                let key = if haul.had_safe_line { key::TIP_HAUL } else { key::TIP_HAUL_FORCED };
                texts.with(key, &[("mover", called(giver)), ("other", called(giver.other())), ("count", count.into())])
            }
            Tip::Praise(praise) => {
                let (played, idea) = (self.move_at(praise.index), idea_name(Some(praise.theme), texts));
                let line = words::signed(BEST, played.line);
                texts.with(key::PRAISE, &[("name", called(played.player)), ("idea", idea.into()), ("line", line)])
            }
        };
        vec![sentence]
    }

    /// The tip's lesson, or puzzles for someone who has done that.
    fn deed(&self, tip: Tip, services: &Services) -> Option<Control<Message>> {
        let texts = services.texts();
        let lesson = |id| Control::new(Look::Primary, texts.get(key::LESSON), Route::lesson(id)).icon(icon::LESSON);
        let puzzle = |theme| {
            Control::new(Look::Primary, texts.get(key::TIP_PUZZLE), Route::Puzzle(Pick::On(theme))).icon(icon::PUZZLE)
        };
        Some(match tip {
            Tip::Fault(Cause::Exit) => Control::new(Look::Primary, texts.get(key::REVIEW_RETRY), Message::TryAgain),
            Tip::Fault(Cause::Slip(it)) if services.store.progress().has_done(it.theme.lesson()) => puzzle(it.theme),
            Tip::Fault(Cause::Slip(finding)) => lesson(finding.theme.lesson()),
            Tip::Fault(Cause::TurningPoint(index)) => lesson(self.review().judgement(index)?.best.why?.reason.lesson()),
            Tip::Fault(Cause::Haul(haul)) => lesson(haul.lesson(self.tips.rung)),
            Tip::Praise(praise) => puzzle(praise.theme),
        })
    }

    pub(super) fn tip_tools(&self, texts: &Texts) -> Vec<Control<Message>> {
        let whole = Control::tool(texts.get(key::REVIEW_WHOLE), icon::GRAPH, Message::ShowWhole);
        let next = |number| Control::tool(texts.get(key::TIP_NEXT), icon::FORWARD, Message::ShowTip(number));
        [whole].into_iter().chain(self.tips.next().map(next)).collect()
    }
}

fn tip_key(theme: Theme) -> Key {
    match theme {
        Theme::TakeBox => key::TIP_TAKE_BOX,
        Theme::SafeLine => key::TIP_SAFE_LINE,
        Theme::GiveLeast => key::TIP_GIVE_LEAST,
        Theme::LeaveTwo => key::TIP_LEAVE_TWO,
        Theme::TakeAll => key::TIP_TAKE_ALL,
        Theme::OpenMiddle => key::TIP_OPEN_MIDDLE,
        Theme::LeaveFour => key::TIP_LEAVE_FOUR,
        Theme::OpenLoop => key::TIP_OPEN_LOOP,
        Theme::ChainCount => key::TIP_CHAIN_COUNT,
        _ => key::TIP_SACRIFICE,
    }
}
