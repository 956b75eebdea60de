//! What a review begins with: a few things that this player can use, and one done well.

use super::Message;
use crate::{
    Route, Texts,
    board::{BoardView, Mark},
    coaching::words::{self, WORSE, idea_name},
    key,
    panel::{Control, Look, Note, Tone},
    route::Pick,
};
use dotbox_coach::{Advice, Evidence, Finding, Praise, Review, Theme};
use dotbox_rules::Move;
use std::cmp::Reverse;

#[derive(Clone, Copy)]
pub(super) enum Tip {
    Finding(Finding),
    Praise(Praise),
}

impl Tip {
    /// Of those that cost the win the latest comes first, since it is the one that stood.
    pub fn all(Advice { mut findings, praise, .. }: Advice) -> Vec<Tip> {
        findings.sort_by_key(|finding| Reverse((finding.evidence == Evidence::CostTheWin).then_some(finding.index)));
        findings.into_iter().map(Tip::Finding).chain(praise.map(Tip::Praise)).collect()
    }

    /// The move that it is about.
    pub fn index(self) -> usize {
        match self {
            Tip::Finding(Finding { index, .. }) | Tip::Praise(Praise { index, .. }) => index,
        }
    }

    /// The line that follows the idea. It is called best only where that is proven, and its star is hollow where
    /// nothing is.
    pub fn star(self, played: Move, review: &Review, texts: &Texts) -> Mark {
        let (line, is_proven) = match self {
            Tip::Finding(finding) => (finding.better, finding.evidence != Evidence::Seen),
            Tip::Praise(_) => (played.line, false),
        };
        let is_best = review.judgement(self.index()).is_some_and(|judgement| judgement.best_lines.contains(line));
        let mark = if is_best || is_proven { words::mark_best(line, texts) } else { words::mark_guess(line, texts) };
        Mark { spoken: texts.get(if is_best { key::MARK_BEST } else { key::MARK_IDEA }), ..mark }
    }

    /// `number` counts from 1.
    pub fn note(self, number: usize, played: Move, review: &Review, view: &BoardView, texts: &Texts) -> Note {
        let (seat, drawn) = (&view.seats[played.player], ("line", words::signed(WORSE, played.line)));
        let (Tip::Finding(Finding { theme, .. }) | Tip::Praise(Praise { theme, .. })) = self;
        let about = [("name", words::called(seat, texts)), ("idea", idea_name(Some(theme), texts).into())];
        let star = self.star(played, review, texts);
        let starred = format!("{}{}", star.label, star.line);
        let Tip::Finding(finding) = self else {
            let sentence = texts.with(key::PRAISE_LINE, &[&about[..], &[("line", starred.into())]].concat());
            return Note::new(Tone::Good, texts.get(key::PRAISE), vec![sentence]);
        };
        let is_decisive = finding.evidence == Evidence::CostTheWin;
        let is_turning_point = is_decisive && review.turning_point() == Some(finding.index);
        let headline = if is_turning_point {
            let verdict = words::about(seat, key::VERDICT_LOST_WIN, std::slice::from_ref(&drawn), texts);
            texts.sentences(&[texts.get(key::REVIEW_TURNING_POINT), verdict])
        } else {
            texts.with(key::TIP, &[&about[..], &[("number", number.into())]].concat())
        };
        let key = match theme {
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
        };
        let sentences = [
            Some(texts.with(key, &[drawn, ("better", starred.into()), ("count", finding.boxes.into())])),
            (is_decisive && !is_turning_point && theme < Theme::LeaveTwo).then(|| texts.get(key::TIP_COST_THE_WIN)),
        ];
        Note::new(Tone::Bad, headline, sentences.into_iter().flatten().collect())
    }

    pub fn links(self, texts: &Texts) -> Vec<Control<Message>> {
        let Tip::Finding(Finding { theme, .. }) = self else { return Vec::new() };
        let routes = [(key::LESSON, Route::lesson(theme.lesson())), (key::PUZZLES, Route::Puzzle(Pick::On(theme)))];
        routes.map(|(key, route)| Control::new(Look::Plain, texts.get(key), route)).into()
    }
}
