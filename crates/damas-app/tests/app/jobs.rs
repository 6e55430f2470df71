use damas_app::job::Work;
use serde_json::json;

#[test]
fn a_game_that_went_on_past_its_move_limit_travels_whole() {
    let actions = "1-18 46-41 18-9 41-28 9-13 28-6 13-19 6-44 19-28 44x22 2-7";
    let game = json!({
        "variant": "international",
        "fen": "W:WK1,K2:BK46",
        "actions": actions.split(' ').collect::<Vec<_>>(),
        "past_limits": true,
    });
    let work = json!({"name": "review", "job": "null", "language": "es", "game": game});
    let sent: Work = serde_json::from_value(work).unwrap();
    let received: Work = serde_json::from_str(&serde_json::to_string(&sent).unwrap()).unwrap();
    assert_eq!(received.game(), sent.game());
    assert_eq!(received.game().actions().len(), 11);
}
