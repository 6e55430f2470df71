//! Which networks are let in, on a computer that moves between them.

use super::process::isolated;
use crate::support::{Damas, Run};

/// `join ADDRESS ROUTER HARDWARE` moves the computer; `look` prints whether it answers there.
const COMPUTER: &str = r#"
ip link set lo up; ip link add near type veth peer name far; ip link set near up; ip link set far up
call() { curl --silent --noproxy '*' --max-time 20 "$@"; }
join() {
    address=$1; ip address flush near; ip address add $1/24 dev near
    ip route replace default via $2; ip neighbour replace $2 lladdr 02:00:00:00:00:$3 dev near
}
stop() { [ -z "$server" ] || { kill $server; wait $server; }; }
trap stop EXIT
restart() {
    stop; "$DAMAS" serve --port 8642 --no-open >/dev/null & server=$!
    until [ -s "$DAMAS_DATA/server.url" ]; do kill -0 $server; sleep 0.02; done
}
approve() { call -X POST -o /dev/null -w '%{http_code}\n' http://127.0.0.1:8642/api/server/lan; }
play() { call -X POST -o /dev/null http://$1:8642/api/games; }
look() { call -o /dev/null http://$address:8642/health && echo open || echo closed; }
await() { for _ in $(seq 600); do [ $(look) = $1 ] && break; sleep 0.05; done; look; }
"#;

#[track_caller]
fn sees(steps: &str, expected: &str) {
    let damas = Damas::new();
    if let Some(mut shell) = isolated(&damas, &format!("{COMPUTER}{steps}")) {
        let seen = Run::of(&mut shell, b"").success();
        assert_eq!(seen.split_whitespace().collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn a_restart_reopens_only_the_network_that_was_approved() {
    sees(
        "join 192.168.1.10 192.168.1.1 01; restart; look; approve; play $address
         join 192.168.1.23 192.168.1.1 01; restart; look
         join 192.168.1.23 192.168.1.1 02; restart; look
         join 10.0.0.7 10.0.0.1 01; restart; look
         join 203.0.113.7 203.0.113.1 01; restart; look; approve; look
         join 192.168.1.10 192.168.1.1 01; restart; look",
        "closed 200 open closed closed closed 422 closed open",
    );
}

#[test]
fn with_no_game_to_come_back_to_it_asks_again() {
    sees(
        "join 192.168.1.10 192.168.1.1 01; restart; approve; restart; look
         play 127.0.0.1; restart; look",
        "200 closed closed",
    );
}

#[test]
fn a_running_server_closes_away_from_home_and_opens_on_its_return() {
    sees(
        "join 192.168.1.10 192.168.1.1 01; restart; approve
         join 192.168.1.10 192.168.1.1 02; await closed
         join 192.168.1.11 192.168.1.1 01; await open",
        "200 closed open",
    );
}
