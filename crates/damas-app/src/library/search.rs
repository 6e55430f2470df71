//! Finding games by their headings, and by a position, a pattern or material at any ply.

use std::collections::BTreeMap;

use damas_rules::{Color, Piece, Rules, Square};
use damas_store::{Result, Store};
use damas_text::Language;

use super::index::{Shape, family};
use super::protocol::{FoundGame, Order, Page, SearchRequest};
use super::shelf::{Place, Shelf};
use super::sieve::Sieve;
use crate::http::{ApiError, ApiResult};
use crate::input;

const LONGEST_PAGE: u32 = 100;

/// A game, and after how many steps it matches.
type Hit = (Place, u16);

/// A search that goes through a shelf a block at a time.
pub struct Search {
    pub(super) sieve: Sieve,
    /// Any of them will do. With none, only the headings count.
    shapes: Vec<Shape>,
    order: Option<Order>,
    offset: usize,
    limit: usize,
    blocks_done: usize,
    hits: Vec<Hit>,
}

impl Search {
    pub fn new(request: &SearchRequest) -> ApiResult<Self> {
        let SearchRequest { filter, fen, pattern, material, .. } = request;
        let mut sieve = Sieve::new(filter)?;
        let rules = input::rules(filter.variant.as_deref(), request.rules.as_ref())?;
        if fen.is_some() || pattern.is_some() || request.rules.is_some() {
            sieve.family = Some(family(&rules));
        }
        let mut shapes = Vec::new();
        if fen.is_some() || pattern.is_some() || material.is_some() {
            let wish = Wish::read(request, rules)?;
            shapes.push(wish.shape(rules, false));
            shapes.extend((request.swap == Some(true)).then(|| wish.shape(rules, true)));
        }
        Ok(Self {
            sieve,
            shapes,
            order: request.sort,
            offset: request.offset.unwrap_or(0) as usize,
            limit: request.limit.unwrap_or(LONGEST_PAGE).min(LONGEST_PAGE) as usize,
            blocks_done: 0,
            hits: Vec::new(),
        })
    }

    pub fn is_complete(&self, shelf: &Shelf) -> bool {
        self.blocks_done == shelf.blocks.len()
    }

    /// Searches the next block, if there is one.
    pub fn advance(&mut self, store: &Store, shelf: &Shelf) -> Result<()> {
        let Some(block) = shelf.blocks.get(self.blocks_done) else { return Ok(()) };
        let number = self.blocks_done as u32;
        self.blocks_done += 1;
        let Some(sifted) = self.sieve.over(block) else { return Ok(()) };
        let hit = |(row, step)| (Place { block: number, row }, step);
        if self.shapes.is_empty() {
            self.hits.extend(sifted.rows().map(|row| hit((row, 0))));
        } else {
            let rows: Vec<u16> = sifted.rows().collect();
            self.hits
                .extend(block.segment.having(store, &rows, &self.shapes)?.into_iter().map(hit));
        }
        Ok(())
    }

    /// The page that was asked for, of what has been found so far.
    pub fn page(self, store: &Store, shelf: &Shelf, language: Language) -> Result<Page> {
        let (total, is_complete) = (self.hits.len() as u32, self.is_complete(shelf));
        let Self { mut hits, order, offset, limit, shapes, .. } = self;
        let end = offset.saturating_add(limit).min(hits.len());
        if let Some(order) = order.filter(|_| end > 0) {
            let rank = |&(place, _): &Hit| (rank(shelf, place, order), place);
            hits.select_nth_unstable_by_key(end - 1, rank);
            hits[..end].sort_unstable_by_key(rank);
        }
        let mut games = Vec::new();
        for &(place, step) in hits[..end].iter().skip(offset) {
            let ply = (!shapes.is_empty()).then_some(step.into());
            let heading = shelf.heading(store, place, language)?;
            games.extend(heading.map(|heading| FoundGame { heading, ply }));
        }
        Ok(Page { total, games, is_complete, unindexed: shelf.unindexed() })
    }
}

/// Games with no date come last either way.
fn rank(shelf: &Shelf, place: Place, order: Order) -> u32 {
    let row = &shelf.blocks[place.block as usize].segment.headings.rows[usize::from(place.row)];
    match order {
        Order::Newest => !row.date,
        Order::Oldest => row.date.wrapping_sub(1),
        Order::Longest => (!row.plies).into(),
        Order::Shortest => row.plies.into(),
    }
}

/// What a request asks of a position.
struct Wish {
    squares: BTreeMap<Square, Option<Piece>>,
    counts: Vec<(Piece, u8)>,
    turn: Option<Color>,
}

impl Wish {
    fn read(request: &SearchRequest, rules: Rules) -> ApiResult<Self> {
        let mut wish = Self {
            squares: BTreeMap::new(),
            counts: request.material.iter().flat_map(|material| material.counts()).collect(),
            turn: request.turn.map(Into::into),
        };
        if let Some(fen) = &request.fen {
            if request.pattern.is_some() || request.turn.is_some() {
                return Err(ApiError::bad_field("library-fen-or-pattern", []));
            }
            let position = input::position(rules, Some(fen))?;
            wish.squares = rules.squares().map(|it| (it, position.piece_at(it))).collect();
            wish.turn = Some(position.turn());
        }
        for (name, content) in request.pattern.iter().flatten() {
            let square = rules.parse_square(name).map_err(|error| {
                ApiError::invalid("bad-position", move |language| language.square_error(&error))
            })?;
            if wish.squares.insert(square, content.map(Into::into)).is_some() {
                return Err(ApiError::bad_field(
                    "library-square-twice",
                    [("square", name.clone())],
                ));
            }
        }
        Ok(wish)
    }

    /// Swapped, it is the same wish as the other side would see it.
    fn shape(&self, rules: Rules, is_swapped: bool) -> Shape {
        let color = |color: Color| if is_swapped { !color } else { color };
        let piece = |piece: Piece| Piece { color: color(piece.color), ..piece };
        let across = |line: u8| if is_swapped { rules.size() - 1 - line } else { line };
        let mut shape = Shape::default();
        shape.turn = self.turn.map(color);
        for (square, content) in &self.squares {
            if let Some(square) = Square::new(across(square.file()), across(square.rank())) {
                shape.require(rules, square, content.map(piece));
            }
        }
        self.counts.iter().for_each(|&(kind, count)| shape.count(piece(kind), count));
        shape
    }
}
