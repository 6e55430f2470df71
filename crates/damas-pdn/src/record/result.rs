use damas_rules::{Color, Outcome, Rules};

use crate::game_type::{scores_two_points, usual_first_mover};

/// How a record says that its game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// Unfinished or not recorded. A score by some other system, such as `4-6`, is unknown too,
    /// and stays in the `Result` tag.
    #[default]
    Unknown,
    /// This side won.
    Win(Color),
    /// Drawn.
    Draw,
    /// Forfeited by both.
    BothLost,
}

impl GameResult {
    /// The score as PDN writes it for these rules. The variant's first mover comes first.
    ///
    /// ```
    /// use damas_pdn::GameResult;
    /// use damas_rules::{Color, Variant};
    ///
    /// let black_wins = GameResult::Win(Color::Black);
    /// assert_eq!(black_wins.score(&Variant::International.into()), "0-2");
    /// assert_eq!(black_wins.score(&Variant::English.into()), "1-0");
    /// ```
    pub fn score(self, rules: &Rules) -> &'static str {
        let [first_wins, draw, second_wins] = if scores_two_points(rules.variant()) {
            ["2-0", "1-1", "0-2"]
        } else {
            ["1-0", "1/2-1/2", "0-1"]
        };
        match self {
            GameResult::Unknown => "*",
            GameResult::Win(winner) if winner == usual_first_mover(rules) => first_wins,
            GameResult::Win(_) => second_wins,
            GameResult::Draw => draw,
            GameResult::BothLost => "0-0",
        }
    }

    /// The name that JSON uses: `white`, `black`, `draw` or `other`.
    ///
    /// ```
    /// let record: damas_pdn::Record = "[GameType \"21\"] 1. 11-15 1-0".parse()?;
    /// assert_eq!(record.result.name(), "black");
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn name(self) -> &'static str {
        match self {
            GameResult::Win(winner) => winner.name(),
            GameResult::Draw => "draw",
            GameResult::Unknown | GameResult::BothLost => "other",
        }
    }

    /// Reads a score whose first number is that of `first`.
    pub(crate) fn from_score(score: &str, first: Color) -> Option<GameResult> {
        match score {
            "1-0" | "2-0" => return Some(GameResult::Win(first)),
            "0-1" | "0-2" => return Some(GameResult::Win(!first)),
            "1-1" | "1/2-1/2" => return Some(GameResult::Draw),
            // Nearly every score is one of those, and needs no cleaning.
            _ => {}
        }
        let visible =
            score.chars().filter(|letter| !letter.is_whitespace() && !letter.is_control());
        let plain: String = visible
            .map(|letter| match letter {
                ':' | '\u{2010}'..='\u{2014}' | '−' => '-',
                ',' => '.',
                other => other,
            })
            .collect();
        let points = plain
            .split_once('-')
            .and_then(|(left, right)| left.parse::<u8>().ok().zip(right.parse::<u8>().ok()));
        match (points, plain.as_str()) {
            (_, "" | "*" | "?") => Some(GameResult::Unknown),
            (Some((1 | 2, 0)), _) => Some(GameResult::Win(first)),
            (Some((0, 1 | 2)), _) => Some(GameResult::Win(!first)),
            (Some((1, 1)), _) | (_, "1/2-1/2" | "1/2" | "½-½" | "0.5-0.5") => {
                Some(GameResult::Draw)
            }
            (Some((0, 0)), _) => Some(GameResult::BothLost),
            _ => None,
        }
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> GameResult {
        outcome.winner.map_or(GameResult::Draw, GameResult::Win)
    }
}
