//! The games of one connection, as the side that asks for them or as the side that accepts.

use damas_hub::dxp::{self, BadMessage, Message, Request};
use damas_pdn::{GameResult, Record};
use damas_rules::ByColor;
use serde_json::json;

use super::bout::Bout;
use super::fault::Fault;
use super::link::Link;
use super::{ANSWER_TIME, Mind, NAME};
use crate::commands::engine::game_file::GameFile;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

pub struct Meeting<'a> {
    pub context: &'a Context,
    pub mind: Mind,
    pub file: GameFile<'a>,
    pub json: bool,
    /// Ours: wins, draws, losses, and games with no result.
    pub score: [u32; 4],
}

impl Meeting<'_> {
    pub fn initiate(&mut self, link: &Link, requests: &[Request]) -> Result<(), Failure> {
        for (number, request) in (1..).zip(requests) {
            let rival = propose(link, request).map_err(|fault| self.give_up(link, &fault))?;
            let bout = Bout::new(link, request, true, number == requests.len());
            if self.play(link, bout, &rival)? && number < requests.len() {
                self.context.warn(&self.context.language.text("dxp-no-more-games"));
                break;
            }
        }
        Ok(())
    }

    pub fn follow(&mut self, link: &Link) -> Result<(), Failure> {
        let answer = |code| link.send(&Message::Answer { name: NAME.to_owned(), code });
        loop {
            let request = match link.receive(None) {
                Ok(Message::Request(request)) => request,
                // Some programs say once more that the last game is over.
                Ok(Message::End { is_last: false, .. }) => continue,
                Ok(Message::End { .. }) | Err(Fault::Closed) => return Ok(()),
                Ok(other) => return Err(self.give_up(link, &Fault::Unexpected(other.into()))),
                Err(fault) => {
                    if let Fault::Bad { text, cause } = &fault
                        && text.starts_with('R')
                    {
                        let _ = answer(if *cause == BadMessage::Version { 1 } else { 2 });
                    }
                    return Err(self.give_up(link, &fault));
                }
            };
            answer(0).map_err(|fault| self.give_up(link, &fault))?;
            if self.play(link, Bout::new(link, &request, false, false), &request.name)? {
                return Ok(());
            }
        }
    }

    pub fn tell_score(&self) -> Result<(), Failure> {
        let [wins, draws, losses, unfinished] = self.score;
        let counts =
            [("wins", wins), ("draws", draws), ("losses", losses), ("unfinished", unfinished)];
        let counts = counts.map(|(name, count)| (name, count.into()));
        if !self.json && self.score != [0; 4] {
            output::line(&self.context.language.format("dxp-score", &counts))?;
        }
        Ok(())
    }

    /// Answers whether it was the last game. One that breaks off is recorded too.
    fn play(&mut self, link: &Link, mut bout: Bout<'_>, rival: &str) -> Result<bool, Failure> {
        self.mind.begin_game();
        let played = bout.play(&mut self.mind);
        let (result, reason) = bout.result();
        let kind = match result {
            GameResult::Win(winner) if winner == bout.side => 0,
            GameResult::Draw => 1,
            GameResult::Win(_) => 2,
            _ => 3,
        };
        self.score[kind] += 1;
        let number: u32 = self.score.iter().sum();

        let names = ByColor::from_fn(|side| if side == bout.side { NAME } else { rival });
        let mut record = Record::from(&bout.game);
        record.result = result;
        self.file.add(record, number.to_string(), names, reason)?;
        let score = result.score(&dxp::rules());
        if self.json {
            let result = ["win", "draw", "loss", "unfinished"][kind];
            let (side, plies) = (bout.side.name(), bout.game.actions().len());
            output::json(&json!({
                "game": number, "opponent": rival, "side": side, "result": result, "reason": reason, "plies": plies,
            }))?;
        } else {
            let [white, black] = [names.white, names.black].map(output::printable);
            let note = self.context.language.format("dxp-ending", &[("reason", reason.into())]);
            output::line(format!("{number}. {white} – {black}: {score} {note}").trim_end())?;
        }
        played.map_err(|fault| self.give_up(link, &fault))?;
        Ok(bout.is_last)
    }

    /// Tells the other program's operator too.
    fn give_up(&self, link: &Link, fault: &Fault) -> Failure {
        let wording = fault.wording(self.context.language);
        let _ = link.send(&Message::Chat(wording.clone()));
        Failure::Input(wording)
    }
}

/// Answers the follower's name.
fn propose(link: &Link, request: &Request) -> Result<String, Fault> {
    link.send(&Message::Request(request.clone()))?;
    loop {
        match link.receive(Some(ANSWER_TIME))? {
            Message::Answer { name, code: 0 } => return Ok(name),
            Message::Answer { code, .. } => return Err(Fault::Refused { code }),
            Message::End { .. } => {}
            other => return Err(Fault::Unexpected(other.into())),
        }
    }
}
