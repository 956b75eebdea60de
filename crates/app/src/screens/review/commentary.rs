//! What the review shows and says about the line being discussed.

use super::Reviewer;
use crate::{
    Texts,
    board::{BoardView, Mark},
    coaching::words,
    key,
    panel::{Note, Tone},
    services::Services,
};
use dotbox_coach::{Judgement, Verdict};
use dotbox_party::Colour;
use dotbox_rules::{Lines, Move};

impl Reviewer {
    /// A line that was not best is shown as a mark beside the better one, in the position where both could be drawn.
    pub(super) fn view(&self, services: &Services) -> BoardView {
        let texts = services.texts();
        let (game, marks) = match (self.current(), &self.best_play) {
            (Some((_, _, Some(judgement))), Some(best_play)) => {
                (best_play.game.clone(), vec![words::mark_best(judgement.best.line, texts)])
            }
            (Some((index, played, Some(judgement))), None) if judgement.verdict != Verdict::Best => {
                let mut marks = words::hint_marks(&judgement.best, texts);
                marks.retain(|mark| mark.line != played.line);
                let is_blue = self.seats[played.player].colour == Colour::Blue;
                let class = if is_blue { "worse played blue" } else { "worse played red" };
                marks.push(Mark { class, ..words::mark_worse(played.line, texts) });
                (self.game_after(index), marks)
            }
            (Some((_, _, Some(judgement))), None) => {
                (self.game_after(self.shown), words::rival_mark(&judgement.best, texts).into_iter().collect())
            }
            (Some((index, _, None)), _) if self.review.seems_a_slip(index) => {
                let guess = self.review.estimate(index).map(|guess| words::mark_guess(guess.line, texts));
                (self.game_after(self.shown), guess.into_iter().collect())
            }
            _ => (self.game_after(self.shown), Vec::new()),
        };
        let recent = game.lines().next_back().into_iter().collect();
        BoardView { playable: Lines::EMPTY, recent, marks, ..services.view(&game, &self.seats) }
    }

    /// Which line this is, of how many.
    pub fn place(&self, texts: &Texts) -> String {
        texts.with(
            key::REVIEW_POSITION,
            &[("number", self.shown.into()), ("all", self.review.game().moves().len().into())],
        )
    }

    pub(super) fn note(&self, view: &BoardView, texts: &Texts) -> Note {
        let mut note = match self.current() {
            Some((index, played, Some(judgement))) if self.best_play.is_some() => {
                let margin = self.review.margin(index, played.player).unwrap_or_default();
                let line = ("line", words::signed(words::BEST, judgement.best.line));
                let outlook = words::outlook(view, played.player, margin, texts);
                Note::new(Tone::Plain, texts.with(key::REVIEW_BEST_PLAY, &[line]), vec![outlook])
            }
            Some((index, played, judgement)) if self.has_stepped => self.verdict(texts, view, index, played, judgement),
            _ => self.summary(texts, view),
        };
        note.unseen = texts.with(key::SAY_PLACE, &[("place", self.place(texts).into())]);
        note
    }

    /// What is said at the empty board, and at the end while no turning point is known.
    fn summary(&self, texts: &Texts, view: &BoardView) -> Note {
        let (unjudged, blue) = (self.review.unjudged(), self.blue());
        let judged = self.review.game().moves().len() - unjudged;
        let outlook = self.review.margin(unjudged, blue).map(|margin| words::outlook(view, blue, margin, texts));
        let (headline, sentences) = if self.shown == 0 {
            (key::REVIEW_START, vec![outlook.filter(|_| unjudged == 0).unwrap_or_else(|| texts.get(key::TOO_EARLY))])
        } else if self.is_thinking() {
            (key::REVIEW_LOOKING, Vec::new())
        } else if judged == 0 {
            (key::TOO_EARLY, Vec::new())
        } else if unjudged == 0 {
            (key::REVIEW_NO_TURNING_POINT, [texts.get(key::REVIEW_FROM_THE_START)].into_iter().chain(outlook).collect())
        } else {
            (key::REVIEW_DECIDED_EARLY, vec![texts.with(key::REVIEW_HELD, &[("count", judged.into())])])
        };
        Note::new(Tone::Plain, texts.get(headline), sentences)
    }

    fn verdict(
        &self,
        texts: &Texts,
        view: &BoardView,
        index: usize,
        played: Move,
        judgement: Option<&Judgement>,
    ) -> Note {
        let is_worse = judgement.is_some_and(|judgement| judgement.verdict != Verdict::Best);
        let line = if is_worse { words::signed(words::WORSE, played.line) } else { played.line.to_string().into() };
        let cost = judgement.map_or(0, |judgement| (judgement.best.value - judgement.value) as usize / 2);
        let arguments = [("line", line), ("count", cost.into())];
        let say = |key| words::about(&view.seats[played.player], key, &arguments, texts);
        let Some(judgement) = judgement else {
            return Note::new(Tone::Plain, say(key::VERDICT_UNKNOWN), self.guesswork(view, index, texts));
        };
        let [before, after] =
            [index, index + 1].map(|count| self.review.margin(count, played.player).unwrap_or_default());
        let (tone, key) = match judgement.verdict {
            Verdict::Best => (Tone::Good, key::VERDICT_BEST),
            Verdict::LostBoxes => (Tone::Plain, key::VERDICT_LOST_BOXES),
            Verdict::LostResult if before == 0 => (Tone::Bad, key::VERDICT_LOST_DRAW),
            Verdict::LostResult => (Tone::Bad, key::VERDICT_LOST_WIN),
        };
        let mut headline = vec![say(key)];
        if self.review.turning_point() == Some(index) {
            headline.insert(0, texts.get(key::REVIEW_TURNING_POINT));
        }
        let better = [
            ("line", words::signed(words::BEST, judgement.best.line)),
            ("result", words::result(view, played.player, before, texts)),
        ];
        let reason = words::reason(&judgement.best, view, played.player, words::Voice::Account, texts);
        let outlook = (!is_worse && reason.is_none()).then(|| words::outlook(view, played.player, after, texts));
        let sentences = [is_worse.then(|| texts.with(key::REVIEW_BETTER, &better)), reason, outlook];
        Note::new(tone, texts.sentences(&headline), sentences.into_iter().flatten().collect())
    }

    /// What can be said of a line that has no judgement.
    fn guesswork(&self, view: &BoardView, index: usize, texts: &Texts) -> Vec<String> {
        let Some((before, after)) = self.review.estimate(index).zip(self.review.likely_outcome(index + 1)) else {
            return vec![texts.get(if self.is_thinking() { key::REVIEW_PENDING } else { key::TOO_EARLY })];
        };
        let guess = if self.review.seems_a_slip(index) {
            texts.with(key::GUESS_SLIP, &[("line", words::signed(words::GUESS, before.line))])
        } else {
            words::likely(view, after, texts)
        };
        vec![texts.get(key::GUESS), guess]
    }
}
