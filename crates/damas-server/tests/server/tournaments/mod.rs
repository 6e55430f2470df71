mod downloads;
mod running;
mod screens;

use crate::support::{Site, Value, Visitor, json, text};

struct Event {
    path: String,
    token: String,
    organiser: Visitor,
}

impl Event {
    /// With its first round paired.
    fn begin(site: &Site, request: Value) -> Self {
        let visitor = site.visitor();
        let created = visitor.post("/api/tournaments", request);
        assert_eq!(created.status, 201, "{created:#?}");
        let [id, token] = ["id", "token"].map(|key| text(&created.ok()[key]));
        let event = Self {
            path: format!("/api/tournaments/{id}"),
            organiser: visitor.bearing(&token),
            token,
        };
        event.organiser.post(&event.at("/rounds"), json!({})).ok();
        event
    }

    fn at(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    fn view(&self) -> Value {
        self.organiser.get(&self.path).ok()
    }

    fn record(&self, round: usize, board: usize, result: &str) -> Value {
        let path = self.at(&format!("/rounds/{round}/boards/{board}"));
        self.organiser.put(&path, json!({ "result": result })).ok()
    }

    /// "name points solkoff", best first.
    fn standings(&self) -> Vec<String> {
        let row =
            |row: &Value| format!("{} {} {}", text(&row["name"]), row["points"], row["solkoff"]);
        self.view()["standings"].as_array().unwrap().iter().map(row).collect()
    }
}

fn swiss(players: &[&str]) -> Value {
    json!({ "name": "Otoño", "system": "swiss", "rounds": 2, "players": players })
}
