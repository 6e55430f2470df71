//! The day that a game's PDN gives.

use damas_pdn::Record;
use serde_json::json;

use crate::support::Site;

#[test]
fn a_game_is_dated_by_its_players_day() {
    let site = Site::start();
    for (offset, changes_day) in [("-720", "00".."12"), ("720", "12".."24"), ("0", "00".."00")] {
        let game = site.visitor().with("damas-utc-offset", offset).new_game(json!({}));
        let record: Record = site.visitor().get(&game.path("/pdn")).body.parse().unwrap();
        let [date, utc_date, utc_time] =
            ["Date", "UTCDate", "UTCTime"].map(|name| record.tags.get(name).unwrap());
        assert_eq!(date != utc_date, changes_day.contains(&&utc_time[..2]), "{offset}: {record}");
    }
}
