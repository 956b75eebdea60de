//! What the review shows and says about the line being discussed.

use super::Replay;
use crate::{
    App, Texts,
    board::{BoardView, Mark},
    study::{Action, Event, Note, words},
};
use dotbox_coach::{Judgement, Verdict};
use dotbox_rules::{Lines, Move};

impl Replay {
    /// A line that was not best is shown as a mark beside the better one, in the position where both could be drawn.
    pub(crate) fn board(&self, app: &App) -> BoardView {
        let texts = &app.texts;
        let (game, marks) = match (self.current(), &self.best_play) {
            (Some((_, _, Some(judgement))), Some(best_play)) => {
                (best_play.game.clone(), vec![words::mark_best(judgement.best.line, texts)])
            }
            (Some((index, played, Some(judgement))), None) if judgement.verdict != Verdict::Best => {
                let mut marks = words::hint_marks(&judgement.best, texts);
                marks.retain(|mark| mark.line != played.line);
                let is_blue = played.player == self.blue;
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
        BoardView {
            playable: Lines::EMPTY,
            recent,
            marks,
            ..BoardView::new(&game, app.seats(self.opponent, self.blue))
        }
    }

    /// Which line this is, of how many.
    pub fn place(&self, texts: &Texts) -> String {
        texts
            .with("review-position", &[("number", self.shown.into()), ("all", self.review.game().moves().len().into())])
    }

    pub(crate) fn note(&self, app: &App) -> Note {
        let view = self.board(app);
        let mut note = match self.current() {
            Some((index, played, Some(judgement))) if self.best_play.is_some() => {
                let margin = self.review.margin(index, played.player).unwrap_or_default();
                let line = ("line", words::signed(words::BEST, judgement.best.line));
                let outlook = words::outlook(&view, played.player, margin, &app.texts);
                Note::new("note", app.texts.with("review-best-play", &[line]), vec![outlook])
            }
            Some((index, played, judgement)) if self.has_stepped => self.verdict(app, &view, index, played, judgement),
            _ => self.summary(app, &view),
        };
        note.unseen = app.texts.with("say-place", &[("place", self.place(&app.texts).into())]);
        let is_judged = self.has_stepped && matches!(self.current(), Some((_, _, Some(_))));
        let best_play = if self.best_play.is_some() { "review-back" } else { "review-show" };
        note.actions = vec![
            Action::plain(best_play, Event::ToggleBestPlay).only_if(is_judged),
            Action::primary("review-retry", Event::TryAgain).only_if(self.has_stepped && self.retry().is_some()),
        ];
        note
    }

    /// What is said at the empty board, and at the end while no turning point is known.
    fn summary(&self, app: &App, view: &BoardView) -> Note {
        let (texts, unjudged) = (&app.texts, self.review.unjudged());
        let judged = self.review.game().moves().len() - unjudged;
        let outlook =
            self.review.margin(unjudged, self.blue).map(|margin| words::outlook(view, self.blue, margin, texts));
        let (headline, sentences) = if self.shown == 0 {
            ("review-start", vec![outlook.filter(|_| unjudged == 0).unwrap_or_else(|| texts.get("too-early"))])
        } else if self.is_thinking {
            ("review-looking", Vec::new())
        } else if judged == 0 {
            ("too-early", Vec::new())
        } else if unjudged == 0 {
            ("review-no-turning-point", [texts.get("review-from-the-start")].into_iter().chain(outlook).collect())
        } else {
            ("review-decided-early", vec![texts.with("review-held", &[("count", judged.into())])])
        };
        Note::new("note", texts.get(headline), sentences)
    }

    fn verdict(&self, app: &App, view: &BoardView, index: usize, played: Move, judgement: Option<&Judgement>) -> Note {
        let texts = &app.texts;
        let is_worse = judgement.is_some_and(|judgement| judgement.verdict != Verdict::Best);
        let line = words::signed(if is_worse { words::RIVAL } else { "" }, played.line);
        let cost = judgement.map_or(0, |judgement| (judgement.best.value - judgement.value) as usize / 2);
        let arguments = [("line", line), ("count", cost.into())];
        let say = |key| words::about(&view.seats[played.player], key, &arguments, texts);
        let Some(judgement) = judgement else {
            return Note::new("note", say("verdict-unknown"), self.guesswork(view, index, texts));
        };
        let [before, after] =
            [index, index + 1].map(|count| self.review.margin(count, played.player).unwrap_or_default());
        let (class, key) = match judgement.verdict {
            Verdict::Best => ("note good", "verdict-best"),
            Verdict::LostBoxes => ("note", "verdict-lost-boxes"),
            Verdict::LostResult if before == 0 => ("note bad", "verdict-lost-draw"),
            Verdict::LostResult => ("note bad", "verdict-lost-win"),
        };
        let mut headline = vec![say(key)];
        if self.review.turning_point() == Some(index) {
            headline.insert(0, texts.get("review-turning-point"));
        }
        let better =
            [("line", words::signed(words::BEST, judgement.best.line)), ("score", words::score(view, before, texts))];
        let reason = words::reason(&judgement.best, texts);
        let outlook = (!is_worse && reason.is_none()).then(|| words::outlook(view, played.player, after, texts));
        let sentences = [is_worse.then(|| texts.with("review-better", &better)), reason, outlook];
        Note::new(class, texts.sentences(&headline), sentences.into_iter().flatten().collect())
    }

    /// What can be said of a line that has no judgement.
    fn guesswork(&self, view: &BoardView, index: usize, texts: &Texts) -> Vec<String> {
        let Some((before, after)) = self.review.estimate(index).zip(self.review.likely_outcome(index + 1)) else {
            return vec![texts.get(if self.is_thinking { "review-pending" } else { "too-early" })];
        };
        let guess = if self.review.seems_a_slip(index) {
            texts.with("estimate-slip", &[("line", words::signed(words::GUESS, before.line))])
        } else {
            words::likely(view, after, texts)
        };
        vec![texts.get("estimate"), guess]
    }
}
