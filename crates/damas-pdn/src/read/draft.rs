//! A sheet whose tags have been understood, ready to be replayed under one variant or another.

use damas_rules::{Color, Rules, RulesError, Variant};

use super::dialect::{Dialect, View};
use super::error::excerpt;
use super::names::{mentioned_variant, standard_tag};
use super::sheet::{Sheet, Token, line_of};
use super::verdict;
use crate::game_type::{Declaration, Numbering, usual_first_mover};
use crate::{Record, Tags, date};

pub struct Draft {
    pub sheet: Sheet,
    /// The variant that the tags give, or the GameType that names none.
    pub declared: Result<Option<Variant>, String>,
    game_type: Option<Declaration>,
    house_rules: String,
    pub fen: Option<String>,
}

impl Draft {
    pub fn new(mut sheet: Sheet) -> Draft {
        let tags = &mut sheet.tags;
        standardise(tags);
        let mut take = |name| tags.remove(name).filter(|value| !matches!(&value[..], "" | "?"));
        let (game_type, variant_name) = (take("GameType"), take("Variant"));
        let (house_rules, fen) = (take("HouseRules").unwrap_or_default(), take("FEN"));
        take("SetUp");

        let typed = game_type.as_deref().and_then(Declaration::parse);
        let mut names = variant_name.iter().chain(game_type.iter().filter(|_| typed.is_none()));
        let named = names.find_map(|name| {
            let is_lidraughts_own = name == "Standard" && typed.is_none();
            if is_lidraughts_own { Some(Variant::International) } else { mentioned_variant(name) }
        });
        if let Some(name) = variant_name.filter(|_| named.is_none()) {
            tags.set("VariantName", name);
        }
        let is_numbered =
            |text: &str| text.split(',').next().is_some_and(|n| n.parse::<u8>().is_ok());
        let declared = match (named.or(typed.map(|typed| typed.variant)), game_type) {
            (None, Some(unknown)) if is_numbered(&unknown) => Err(excerpt(&unknown)),
            (None, Some(unreadable)) => {
                tags.set("OriginalGameType", unreadable);
                Ok(None)
            }
            (variant, _) => Ok(variant),
        };
        let fen = fen.or_else(|| take_opening_set_up(&mut sheet));
        Draft { sheet, declared, game_type: typed, house_rules, fen }
    }

    pub fn is_algebraic(&self) -> bool {
        let has_files = |fen: &String| fen.contains(['a', 'c', 'd', 'e', 'f', 'g', 'h']);
        let by_move = self.sheet.first_move().map(|written| written.is_algebraic());
        by_move.unwrap_or_else(|| self.fen.as_ref().is_some_and(has_files))
    }

    /// The variant as its rulebook writes it, with the game's house rules.
    pub fn plain_dialect(&self, variant: Variant) -> Result<Dialect, RulesError> {
        Ok(Dialect::plain(self.with_house_rules(Rules::new(variant))?))
    }

    /// Every way to read a game that is known to be of this variant, the likeliest first.
    pub fn dialects(&self, variant: Variant) -> Result<Vec<Dialect>, RulesError> {
        let plain = self.plain_dialect(variant)?;
        let mut dialects = vec![plain];
        if let Some(game_type) = self.game_type.filter(|_| self.declared == Ok(Some(variant))) {
            let mut as_declared = plain;
            let is_unusual = |first: &Color| *first != usual_first_mover(&plain.rules);
            let mut rules = Rules::new(variant);
            if let Some(first) = game_type.first_mover.filter(is_unusual) {
                rules = rules.with_house_rule("first", first.name())?;
                as_declared =
                    Dialect { rules: self.with_house_rules(rules)?, scores_first: first, ..plain };
                dialects.insert(0, as_declared);
            }
            let numbering = game_type.numbering(&rules);
            if numbering != Numbering::USUAL {
                let place = if game_type.is_playoks() { dialects.len() } else { 0 };
                dialects.insert(place, Dialect { numbering, ..as_declared });
            }
        }
        if let Some(view) = View::of_first_mover(&plain.rules).filter(|_| self.is_algebraic()) {
            let is_playstrategy = self.sheet.tags.get("P1").is_some();
            let place = if is_playstrategy { 0 } else { dialects.len() };
            dialects.insert(place, Dialect { view, ..plain });
        }
        Ok(dialects)
    }

    fn with_house_rules(&self, rules: Rules) -> Result<Rules, RulesError> {
        let mut settings = self.house_rules.split([' ', ',', ';']).filter(|text| !text.is_empty());
        settings.try_fold(rules, |rules, setting| {
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            rules.with_house_rule(key, value)
        })
    }

    /// Gives the replayed record its tags and result.
    pub fn complete(self, record: &mut Record, scores_first: Color) {
        let Sheet { mut tags, scores, .. } = self.sheet;
        let first = usual_first_mover(record.rules());
        tags.rename(|name| seat_as_colour(name, first));

        // The replay may have found a score among the moves.
        if let Some(score) = record.tags.remove("Result") {
            tags.set("Result", score);
        }
        record.tags = tags;
        verdict::settle(record, scores, scores_first);
    }
}

fn standardise(tags: &mut Tags) {
    // An empty tag is never written, and must not keep its name from one that has a value.
    tags.remove_empty();
    tags.rename(|name| standard_tag(name).map(str::to_owned));
    tags.rewrite("Date", date::exact);
}

/// The standard takes a set-up before any move for the starting position.
fn take_opening_set_up(sheet: &mut Sheet) -> Option<String> {
    let (first, after) = line_of(&sheet.items).find(|(item, _)| item.token.is_step())?;
    let Token::SetUp(fen) = &first.token else { return None };
    let (fen, index) = (fen.clone(), sheet.items.len() - after.len() - 1);
    sheet.fen_line = Some(sheet.items.remove(index).line);
    Some(fen)
}

/// PlayStrategy's `P1`, `P2Elo` and so on.
fn seat_as_colour(name: &str, first: Color) -> Option<String> {
    let (color, rest) = match name.split_at_checked(2)? {
        ("P1" | "p1", rest) => (first, rest),
        ("P2" | "p2", rest) => (!first, rest),
        _ => return None,
    };
    Some(format!("{}{rest}", if color == Color::White { "White" } else { "Black" }))
}
