use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, ChildStderr, Stdio};
use std::time::Duration;

use crate::support::{Damas, Run, damas};

const QUICK: [&str; 5] = ["dxp", "--level=1", "--tables=0", "--hash=1", "--json"];

/// `damas dxp`, waiting on a free port of this machine.
struct Listener {
    process: Child,
    messages: BufReader<ChildStderr>,
    address: String,
    program: Damas,
}

impl Listener {
    fn start(arguments: &[&str]) -> Self {
        let program = Damas::new();
        let mut command = program.command(&[&QUICK[..], &["--listen=0"], arguments].concat());
        command.arg("--pdn").arg(program.data.path().join("games.pdn"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut messages, mut line) =
            (BufReader::new(process.stderr.take().unwrap()), String::new());
        messages.read_line(&mut line).unwrap();
        let address = line.split_whitespace().last().unwrap().to_owned();
        assert!(address.starts_with("127.0.0.1:"), "{line}");
        Self { process, messages, address, program }
    }

    fn peer(&self) -> Peer {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Peer(BufReader::new(stream))
    }

    /// With the PDN that it wrote.
    fn finish(&mut self) -> (Run, String) {
        let (mut stdout, mut stderr) = (String::new(), String::new());
        self.messages.read_to_string(&mut stderr).unwrap();
        self.process.stdout.take().unwrap().read_to_string(&mut stdout).unwrap();
        let status = self.process.wait().unwrap().code().unwrap();
        let pdn = std::fs::read_to_string(self.program.data.path().join("games.pdn"));
        (Run { status, stdout, stderr }, pdn.unwrap_or_default())
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

struct Peer(BufReader<TcpStream>);

impl Peer {
    fn send(&mut self, bytes: &str) {
        self.0.get_mut().write_all(bytes.as_bytes()).unwrap();
    }

    fn ask(&mut self, bytes: &str) -> String {
        self.send(bytes);
        let mut answer = Vec::new();
        self.0.read_until(0, &mut answer).unwrap();
        String::from_utf8(answer).unwrap().trim_end_matches('\0').to_owned()
    }
}

fn request(rest: &str) -> String {
    format!("R01{:32}{rest}\0", "Peer")
}

#[test]
fn two_copies_agree_on_their_games_whichever_listens() {
    let proposal = ["--games=2", "--fen=W:W31,32,33,34:B17,18", "--minutes=0.5"];
    for is_listener_initiator in [false, true] {
        let roles = [vec!["--role=follower"], [&["--role=initiator"], &proposal[..]].concat()];
        let mut listener = Listener::start(&roles[usize::from(is_listener_initiator)]);
        let own = &roles[usize::from(!is_listener_initiator)];
        let caller = damas(&[&QUICK[..], &["--connect", &listener.address], own].concat());
        let (listened, pdn) = listener.finish();
        assert_eq!((caller.status, listened.status), (0, 0), "{caller:?} {listened:?}");
        let games = caller.json_lines();
        assert_ne!(games[0]["side"], games[1]["side"]);
        for (ours, theirs) in games.iter().zip(listened.json_lines()) {
            let results = [&ours["result"], &theirs["result"]];
            assert!(
                results == ["win", "loss"] || results == ["loss", "win"] || results == ["draw"; 2]
            );
            assert_eq!(ours["plies"], theirs["plies"]);
        }
        assert_eq!(pdn.matches("[FEN \"W:W31,32,33,34:B17,18\"]").count(), 2);
    }
}

#[test]
fn moves_are_taken_back_and_messages_may_come_in_pieces() {
    let mut listener = Listener::start(&[]);
    let mut peer = listener.peer();
    assert!(peer.ask(&request("Z000000A")).ends_with(" 0"));
    peer.send("Chello\x1b[2J\0M00003");
    assert!(peer.ask("22800\0").starts_with('M'));
    assert_eq!(peer.ask("B003W\0"), "K2");
    assert_eq!(peer.ask("B001W\0"), "K0");
    assert!(peer.ask("M0000312600\0").starts_with('M'));
    assert_eq!(peer.ask("E11\0"), "E01");
    let (run, pdn) = listener.finish();
    assert_eq!((run.status, &run.json_lines()[0]["result"]), (0, &"win".into()));
    assert!(run.stderr.contains("hello") && !run.stderr.contains('\x1b'));
    assert!(pdn.contains("[Result \"0-2\"]") && pdn.contains("1. 31-26") && !pdn.contains("32-28"));
}

#[test]
fn a_bad_or_cut_message_is_named_and_the_game_is_kept() {
    for (sent, cause) in [
        ("M0000322200\0", "The move 32-22 is not legal in W:"),
        ("M00003228\0", "after 9 characters"),
        ("M000032", "\"M000032\" was cut off"),
        ("K0\0", "out of turn"),
        (&"x".repeat(4096), "longer than 4096"),
        ("", "closed the connection"),
    ] {
        let mut listener = Listener::start(&[]);
        let mut peer = listener.peer();
        peer.ask(&request("Z001000A"));
        peer.send(sent);
        let _ = peer.0.get_ref().shutdown(Shutdown::Write);
        let (run, pdn) = listener.finish();
        assert!(run.failure(1).contains(cause), "{cause}");
        assert!(pdn.contains("[Result \"*\"]"));
    }
    let mut listener = Listener::start(&[]);
    assert!(listener.peer().ask("R02\0").ends_with(" 1"));
    assert!(listener.finish().0.failure(1).contains("version 01"));
}
