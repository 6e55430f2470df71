use serde_json::{Value, json};

use super::visitor::Reply;
use super::{Site, Visitor, eventually, text};

/// A game, with the secrets of both its seats.
pub struct Game {
    pub id: String,
    pub seats: Value,
    pub invites: Value,
    pub creator: Visitor,
}

impl Visitor {
    #[track_caller]
    pub fn new_game(&self, request: Value) -> Game {
        let reply = self.post("/api/games", request);
        assert_eq!(reply.status, 201, "{reply:#?}");
        self.game(reply.ok())
    }

    /// From the JSON of `Seats`.
    pub fn game(&self, mut secrets: Value) -> Game {
        let (seats, invites) = (secrets["seats"].take(), secrets["invites"].take());
        Game { id: text(&secrets["id"]), seats, invites, creator: self.clone() }
    }
}

impl Game {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/games/{}{rest}", self.id)
    }

    #[track_caller]
    pub fn state(&self) -> Value {
        self.creator.get(&self.path("")).ok()
    }

    /// The state, once it has `seq`.
    #[track_caller]
    pub fn state_at(&self, seq: u64) -> Value {
        eventually(|| Some(self.state()).filter(|state| state["seq"].as_u64() >= Some(seq)))
    }

    /// The creator, with a side's token.
    pub fn player(&self, side: &str) -> Visitor {
        self.creator.bearing(&text(&self.seats[side]))
    }

    pub fn act(&self, side: &str, action: &str) -> Reply {
        self.act_at(side, action, self.state()["seq"].as_u64().unwrap())
    }

    pub fn act_at(&self, side: &str, action: &str, seq: u64) -> Reply {
        self.player(side).post(&self.path("/actions"), json!({ "seq": seq, "action": action }))
    }

    /// Plays actions, each for the side whose turn it is, and gives the last answer.
    #[track_caller]
    pub fn play(&self, actions: &str) -> Value {
        let mut state = self.state();
        for action in actions.split(' ') {
            state = self.act_at(&text(&state["turn"]), action, state["seq"].as_u64().unwrap()).ok();
        }
        state
    }

    /// Has `guest` accept a side's invitation.
    #[track_caller]
    pub fn seat(&mut self, side: &str, guest: &Visitor) {
        let joined = guest.post(&self.path("/join"), json!({ "invite": self.invites[side] })).ok();
        assert_eq!(joined["side"], side);
        self.seats[side] = joined["token"].clone();
    }

    /// After a restart.
    pub fn follow(&mut self, site: &Site) {
        self.creator.url = site.url();
    }
}
