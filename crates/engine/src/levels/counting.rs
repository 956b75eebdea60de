//! A guess at a line's value by counting chains and loops, for when there is no time to prove one.

use crate::Bounds;
use crate::graph::{Cut, Graph, KEYS, Offer, Places, PoolKind, Rest, bits};
use dotbox_rules::{Line, Position};

/// The line among `lines` after which the count comes out best; the earliest, among equals.
pub(crate) fn best_of(position: &Position, lines: &[Line]) -> Option<Line> {
    let mut places = Places::new(position.size());
    lines.iter().rev().copied().max_by_key(|&line| {
        position.after(line).ok().and_then(|next| {
            let (offer, rest) = Rest::placed(&next, &mut places)?;
            let margin = next.lead() + offer.value(count(rest.0)).low;
            Some(if next.turn() == position.turn() { margin } else { -margin })
        })
    })
}

/// The value if both players always open whatever nets the opponent least, and take or decline as pays best.
fn count(mut graph: Graph<1>) -> Bounds {
    let ends = bits(graph.junctions()).flat_map(|vertex| graph.links_at(vertex).iter().zip(4 * vertex as u8..));
    let edge_cuts = ends.map(|(link, end)| (Cut::Edge(end), Offer::chain(link.length)));
    let pool_cuts =
        PoolKind::ALL.into_iter().filter_map(|kind| graph.pool_move(kind)).map(|(cut, offer, _)| (cut, offer));
    let cheapest = edge_cuts.chain(pool_cuts).min_by_key(|(_, offer)| (offer.handout > 0, offer.boxes - offer.handout));
    match cheapest {
        Some((cut, _)) => -graph.cut(&*KEYS, cut).value(count(graph)),
        None => Bounds::exactly(0),
    }
}
