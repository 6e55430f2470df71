//! A whole game as the text after a link's `#`. `docs/programmers/stored-formats.md` gives the format,
//! which may never change: a new one takes a new version.

use damas_rules::{
    Action, ByColor, Color, Game, IllegalAction, MoveText, Position, Rules, Square, SquareName,
};
use damas_store::Series;
use damas_table::MAX_EVENTS;
use data_encoding::BASE32_NOPAD;
use web_time::Instant;

use crate::input::LONGEST_REPLAY;

const VERSION: &str = "1";
pub const SERIES_LENGTH: usize = 10;
/// In bytes. A longer name is cut.
pub const LONGEST_NAME: usize = 48;

/// Base 32 writes five bytes as eight characters.
const BLOCK_BYTES: usize = 5;
const BLOCK_CHARACTERS: usize = 8;
const CHECKSUM_BYTES: usize = 4;

/// Marks an action's last byte. The other bits are a square's number, or one of the next two.
const LAST: u8 = 0x80;
const HUFF: u8 = 0x7e;
const DEMAND: u8 = 0x7f;

#[derive(Clone, Debug)]
pub struct Letter {
    /// Names the game and its rematches: [`SERIES_LENGTH`] letters and digits.
    pub series: String,
    /// The score before this game, whose sum tells it from the others of its series.
    pub earlier: Series,
    pub sender: Color,
    pub names: ByColor<Option<String>>,
    pub game: Game,
    pub word: Word,
}

/// What is said besides the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Nothing,
    OffersDraw,
    DeclinesDraw,
    DrawAgreed,
    Resigned(Color),
}

impl Word {
    /// In the order of their numbers in a link.
    pub const ALL: [Word; 6] = [
        Word::Nothing,
        Word::OffersDraw,
        Word::DeclinesDraw,
        Word::DrawAgreed,
        Word::Resigned(Color::White),
        Word::Resigned(Color::Black),
    ];
}

#[derive(Debug)]
pub enum BadLink {
    /// The text has no link of a game.
    Missing,
    /// It has a version, a variant or a house rule that this program does not know.
    Newer,
    Cut,
    Damaged,
    TooLong,
    /// An action in the move of this number.
    Illegal {
        number: usize,
        cause: IllegalAction,
        position: Box<Position>,
    },
}

impl Letter {
    pub fn code(&self) -> String {
        let (start, rules) = (self.game.start(), self.game.rules());
        let word = Word::ALL.iter().position(|&word| word == self.word).expect("all are listed");
        let mut bytes = vec![0, 0];
        bytes.extend(self.series.bytes());
        bytes.extend([u8::from(self.sender == Color::Black), word as u8]);
        let Series { wins, draws } = self.earlier;
        for count in [wins.white, wins.black, draws] {
            bytes.extend(u16::try_from(count).unwrap_or(u16::MAX).to_be_bytes());
        }
        let packed = start.packed();
        let position = if *start == Position::start(*rules) { &[] } else { packed.as_bytes() };
        let [white, black] = Color::ALL.map(|side| {
            let name = self.names[side].as_deref().unwrap_or_default();
            &name.as_bytes()[..name.floor_char_boundary(LONGEST_NAME)]
        });
        for field in [rules_text(rules).as_bytes(), position, white, black] {
            bytes.push(u8::try_from(field.len()).expect("every field is short"));
            bytes.extend(field);
        }
        self.game.actions().iter().for_each(|action| write_action(&mut bytes, action, rules));

        let blocks = (bytes.len() + CHECKSUM_BYTES).div_ceil(BLOCK_BYTES);
        bytes.resize(blocks * BLOCK_BYTES - CHECKSUM_BYTES, 0);
        bytes[..2].copy_from_slice(&(blocks as u16).to_be_bytes());
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        format!("v{VERSION}-{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
    }

    /// Reads a code, a link, or a message that has a link in it: the last, if it has several.
    pub fn read(text: &str) -> Result<Letter, BadLink> {
        let bytes = checked_bytes(text)?;
        let mut fields = Fields(&bytes[2..]);
        let series = fields.text(SERIES_LENGTH)?;
        if !series.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(BadLink::Damaged);
        }
        let sender = *Color::ALL.get(fields.byte()?).ok_or(BadLink::Damaged)?;
        let word = *Word::ALL.get(fields.byte()?).ok_or(BadLink::Damaged)?;
        let wins = ByColor { white: fields.count()?, black: fields.count()? };
        let earlier = Series { wins, draws: fields.count()? };
        let rules = read_rules(&fields.sized_text()?).ok_or(BadLink::Newer)?;
        let start = match fields.sized()? {
            [] => Position::start(rules),
            packed => Position::from_packed(rules, packed).ok_or(BadLink::Damaged)?,
        };
        let names = ByColor { white: fields.name()?, black: fields.name()? };
        let game = replay(start, fields.0)?;
        if word != Word::Nothing && game.outcome().is_some() {
            return Err(BadLink::Damaged);
        }
        Ok(Letter { series, earlier, sender, names, game, word })
    }
}

fn rules_text(rules: &Rules) -> String {
    let house = rules.house_rules().into_iter().map(|(rule, value)| format!(" {rule}={value}"));
    rules.variant().name().to_owned() + &house.collect::<String>()
}

fn read_rules(text: &str) -> Option<Rules> {
    let mut words = text.split(' ');
    let variant = Rules::new(words.next()?.parse().ok()?);
    words.try_fold(variant, |rules, setting| {
        let (key, value) = setting.split_once('=')?;
        rules.with_house_rule(key, value).ok()
    })
}

fn write_action(bytes: &mut Vec<u8>, action: &Action, rules: &Rules) {
    let number = |&square: &Square| rules.square_number(square).expect("it was played on");
    match action {
        Action::Move(played) => bytes.extend(played.route().iter().map(number)),
        Action::Huff(square) => bytes.extend([HUFF, number(square)]),
        _ => bytes.push(DEMAND),
    }
    *bytes.last_mut().expect("an action has a byte") |= LAST;
}

/// Without the checksum. The length comes first, so whatever follows a link is no part of it.
fn checked_bytes(text: &str) -> Result<Vec<u8>, BadLink> {
    fn split_version(code: &str) -> Option<(&str, &str)> {
        let (version, rest) = code.trim_start().strip_prefix(['v', 'V'])?.split_once('-')?;
        version.parse::<u16>().is_ok().then_some((version, rest))
    }
    let (version, rest) = text.rsplit('#').find_map(split_version).ok_or(BadLink::Missing)?;
    if version != VERSION {
        return Err(BadLink::Newer);
    }
    // Mail breaks long lines.
    let characters = rest.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let characters: Vec<u8> = characters.map(|byte| byte.to_ascii_uppercase()).collect();
    let decode = |blocks: usize| {
        let whole = characters.get(..blocks * BLOCK_CHARACTERS).ok_or(BadLink::Cut)?;
        BASE32_NOPAD.decode(whole).map_err(|_| BadLink::Damaged)
    };
    let bytes = decode(Fields(&decode(1)?).count()? as usize)?;
    match bytes.split_last_chunk::<CHECKSUM_BYTES>() {
        Some((body @ [_, _, ..], sum)) if crc32fast::hash(body).to_be_bytes() == *sum => {
            Ok(body.to_vec())
        }
        _ => Err(BadLink::Damaged),
    }
}

fn replay(start: Position, bytes: &[u8]) -> Result<Game, BadLink> {
    let padding = bytes.iter().rev().take_while(|&&byte| byte == 0).count();
    let actions = bytes[..bytes.len() - padding].split_inclusive(|byte| byte & LAST != 0);
    let (mut game, began) = (Game::new(start), Instant::now());
    for (index, action) in actions.enumerate() {
        if index >= MAX_EVENTS as usize || began.elapsed() > LONGEST_REPLAY {
            return Err(BadLink::TooLong);
        }
        let numbers: Vec<u8> = action.iter().map(|byte| byte & !LAST).collect();
        let played = read_action(&game, &numbers).and_then(|action| game.play(&action));
        played.map_err(|cause| BadLink::Illegal {
            number: move_number(game.actions()),
            cause,
            position: Box::new(*game.position()),
        })?;
    }
    Ok(game)
}

/// The number, as a score sheet gives it, of the move that comes after these actions.
pub fn move_number(before: &[Action]) -> usize {
    let moves = before.iter().filter(|action| action.as_move().is_some()).count();
    let undone = before.iter().filter(|&action| *action == Action::Demand).count();
    (moves - undone) / 2 + 1
}

fn read_action(game: &Game, numbers: &[u8]) -> Result<Action, IllegalAction> {
    let square = |&number: &u8| game.rules().square(SquareName::Number(number));
    Ok(match numbers {
        [DEMAND] => Action::Demand,
        [HUFF, number] => Action::Huff(square(number)?),
        _ => {
            let route = numbers.iter().map(square).collect::<Result<Vec<_>, _>>()?;
            let text = MoveText::new(route.iter().copied().map(SquareName::Algebraic), false)?;
            // Only for the reason that it is refused with is a route read as people write one.
            let exact = game.routes().into_iter().find(|legal| legal.route() == route);
            exact.map_or_else(|| game.resolve(&text), Ok)?.into()
        }
    })
}

/// The bytes that are still to be read.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], BadLink> {
        self.0.split_off(..length).ok_or(BadLink::Damaged)
    }

    fn byte(&mut self) -> Result<usize, BadLink> {
        Ok(self.take(1)?[0].into())
    }

    fn count(&mut self) -> Result<u32, BadLink> {
        Ok((self.byte()? << 8 | self.byte()?) as u32)
    }

    fn sized(&mut self) -> Result<&'a [u8], BadLink> {
        self.byte().and_then(|length| self.take(length))
    }

    fn text(&mut self, length: usize) -> Result<String, BadLink> {
        let text = str::from_utf8(self.take(length)?).ok();
        text.filter(|text| !text.contains(char::is_control))
            .map(str::to_owned)
            .ok_or(BadLink::Damaged)
    }

    fn sized_text(&mut self) -> Result<String, BadLink> {
        self.byte().and_then(|length| self.text(length))
    }

    fn name(&mut self) -> Result<Option<String>, BadLink> {
        let name = self.sized_text()?;
        let name = name[..name.floor_char_boundary(LONGEST_NAME)].trim();
        Ok((!name.is_empty()).then(|| name.to_owned()))
    }
}
