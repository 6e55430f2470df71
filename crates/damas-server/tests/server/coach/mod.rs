//! Analysis, reviews, puzzles and diagrams.

mod analysis;
mod endgames;
mod help;
mod practice;
mod preparation;
mod puzzles;
mod review;

use crate::support::{Value, Visitor};

/// Every line of a streamed answer.
#[track_caller]
fn streamed(visitor: &Visitor, path: &str, body: Value) -> Vec<Value> {
    let reply = visitor.post(path, body);
    assert_eq!(reply.status, 200, "{}", reply.body);
    reply.body.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
