use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use damas_hub::{Message, find_move, position_text};
use damas_rules::{Position, Rules, Variant};

use crate::support::Damas;

/// Reached only by an engine that hangs.
const PATIENCE: Duration = Duration::from_secs(60);
const TEN_BY_TEN: &str = "Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww";

struct Client {
    engine: Child,
    said: Receiver<String>,
    program: Damas,
}

impl Client {
    fn start(arguments: &[&str]) -> Client {
        let program = Damas::new();
        let mut command = program.command(&[&["hub"], arguments].concat());
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(engine.stdout.take().unwrap()).lines();
        let (sender, said) = mpsc::channel();
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|it| sender.send(it)));
        Client { engine, said, program }
    }

    /// An initialised engine with no tables.
    fn ready(variant: &str) -> Client {
        let mut client = Client::start(&["--variant", variant]);
        client.ask("set-param name=tables value=0\nset-param name=hash value=1\ninit", "ready");
        client
    }

    fn send(&mut self, lines: impl AsRef<[u8]>) {
        let input = self.engine.stdin.as_mut().unwrap();
        input.write_all(&[lines.as_ref(), b"\n"].concat()).unwrap();
    }

    /// Sends lines, and gives all that is said up to and including the awaited command.
    fn ask(&mut self, lines: &str, awaited: &str) -> Vec<Message> {
        self.send(lines);
        let mut said: Vec<Message> = Vec::new();
        while said.last().is_none_or(|last| last.command() != awaited) {
            said.push(self.said.recv_timeout(PATIENCE).unwrap().parse().unwrap());
        }
        said
    }

    /// The last `info` of a search, and its move.
    fn search(&mut self, lines: &str) -> (Message, String) {
        match self.ask(lines, "done").as_slice() {
            [.., info, done] => (info.clone(), done.get("move").unwrap().to_owned()),
            said => panic!("{said:?}"),
        }
    }

    /// What is said before a `ping` is answered, but for `info`.
    fn answers(&mut self, lines: &str) -> Vec<String> {
        let said = self.ask(&format!("{lines}\nping"), "pong");
        let answers = said.iter().filter(|it| !matches!(it.command(), "info" | "pong"));
        answers.map(Message::to_string).collect()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.engine.kill();
        let _ = self.engine.wait();
    }
}

fn pos(variant: Variant, fen: &str) -> String {
    format!("pos pos={}", position_text(&Position::from_fen(Rules::new(variant), fen).unwrap()))
}

#[test]
fn introduces_itself_with_one_thread() {
    let said = Client::start(&["--variant", "italian"]).answers("hub");
    assert!(said[0].starts_with("id name=Damas version="));
    assert!(said[1].starts_with("param name=variant value=italian type=enum values=\"deluxe "));
    assert!(said.contains(&"param name=threads value=1 type=int min=1 max=256".to_owned()));
    assert_eq!(said.last().unwrap(), "wait");
}

#[test]
fn plays_legal_moves_in_every_variant() {
    let mut client = Client::ready("deluxe");
    for &variant in Variant::ALL {
        client.ask(&format!("set-param name=variant value={variant}\ninit"), "ready");
        let mut position = Position::start(Rules::new(variant));
        let (start, mut moves) = (position_text(&position), String::new());
        for _ in 0..12 {
            let (_, text) = client
                .search(&format!("pos pos={start} moves=\"{moves}\"\nlevel depth=2\ngo think"));
            position = position
                .play(&find_move(&position, &text).unwrap_or_else(|| panic!("{variant}: {text}")));
            moves += &format!("{text} ");
        }
    }
}

#[test]
fn a_capture_is_its_origin_its_end_and_its_victims_by_number() {
    let position = pos(Variant::Russian, "W:Wa1:Bb2,d4");
    let (info, played) = Client::ready("russian").search(&format!("{position}\ngo think"));
    assert_eq!((played.as_str(), info.get("score")), ("29x15x25x18", Some("99.99")));
}

#[test]
fn an_unnamed_variant_is_international_on_fifty_squares() {
    let mut client = Client::start(&[]);
    client.send("set-param name=tables value=0");
    let (_, played) =
        client.search(&format!("pos pos={TEN_BY_TEN} moves=\"32-28 19-23\"\ngo think"));
    assert_eq!(played, "28x19x23");
}

#[test]
fn levels_add_up_before_a_search_and_begin_again_after_it() {
    let mut client = Client::ready("international");
    let mut depth = |lines: &str| client.search(lines).0.get("depth").unwrap().to_owned();
    assert_eq!(depth("level depth=3\nlevel move-time=1000\ngo think"), "3");
    assert_eq!(depth("go analyze"), "3");
    assert_ne!(depth("level nodes=30000\ngo think"), "3");
    for timed in ["move-time=0.02", "time=0.5", "moves=9 time=0.2", "time=-0.01 inc=0.05", "time=0"]
    {
        depth(&format!("level {timed}\ngo think"));
    }
}

#[test]
fn a_new_game_repeats_a_search_by_nodes() {
    let mut client = Client::ready("english");
    let mut line =
        || client.search("new-game\nlevel nodes=20000\ngo think").0.get("pv").map(str::to_owned);
    assert_eq!(line(), line());
}

#[test]
fn an_endless_search_answers_pings_until_it_is_stopped() {
    let mut client = Client::ready("international");
    client.ask("set-param name=threads value=2\nlevel infinite\ngo analyze", "info");
    assert!(client.answers("ponder-hit\nnonsense").is_empty());
    let said = client.answers("stop\nstop");
    assert!(said.len() == 1 && said[0].starts_with("done move="), "{said:?}");
}

#[test]
fn pondering_answers_once_and_only_after_a_hit_or_a_stop() {
    let mut client = Client::ready("international");
    for ending in ["ponder-hit", "stop"] {
        client.ask("level move-time=0 depth=1\ngo ponder", "info");
        assert!(client.answers("").is_empty());
        client.search(&format!("ping\n{ending}"));
        assert!(client.answers("stop").is_empty());
    }
}

#[test]
fn analysis_gives_several_lines_with_the_best_last() {
    let lines = "set-param name=lines value=3\nlevel depth=1\ngo analyze";
    let said = Client::ready("english").ask(lines, "done");
    assert_eq!(said.iter().filter_map(|it| it.get("line")).collect::<Vec<_>>(), ["3", "2", "1"]);
}

#[test]
fn a_low_skill_plays_without_limits_from_the_client() {
    let lines = "set-param name=skill value=1\nlevel infinite\ngo think";
    assert!(Client::ready("english").ask(lines, "done")[0].get("move").is_some());
}

#[test]
fn the_tables_are_built_before_it_is_ready() {
    let mut client = Client::start(&["--variant", "english"]);
    client.ask("set-param name=tables value=3\ninit", "ready");
    assert!(client.program.data.path().join("tables").is_dir());
    let position = pos(Variant::English, "W:WK1,K2:BK32");
    let (info, _) = client.search(&format!("{position}\nlevel depth=1\ngo think"));
    assert!(info.get("score").unwrap().starts_with("99."), "{info}");
}

#[test]
fn the_moves_sent_count_for_repetition_and_may_go_past_it() {
    let mut client = Client::ready("english");
    let position = pos(Variant::English, "W:WK29,K30,K31:BK1");
    let shuffle = "29-25 1-5 25-29 5-1";
    let mut after = |moves: String| {
        client.search(&format!("{position} moves=\"{moves}\"\nlevel depth=4\ngo think"))
    };
    let (info, played) = after(format!("{shuffle} 29-25 1-5 25-29"));
    assert_eq!((played.as_str(), info.get("score")), ("5-1", Some("0.00")));
    let (info, _) = after([shuffle; 4].join(" "));
    assert_ne!(info.get("score"), Some("0.00"));
}

#[test]
fn a_bad_line_gets_an_error_that_names_its_cause() {
    let mut client = Client::ready("international");
    for (line, cause) in [
        ("pos", "pos is missing"),
        ("pos pos=Wbw", "50 squares, not 2"),
        (&format!("pos pos={}", TEN_BY_TEN.replace("bw", "b?").replace("ew", "e?")), "Square 31"),
        (&format!("pos pos={TEN_BY_TEN} moves=\"32-28 19-23 28-22\""), "Move 3, '28-22'"),
        ("pos start moves=\"32-28", "never closed"),
        ("level depth=deep", "depth takes a number"),
        ("level move-time=NaN", "not 'NaN'"),
        ("level time=1e300", "time takes a number"),
        ("set-param name=threads value=0", "from 1 to 256"),
        ("set-param name=hsah value=1", "'hsah'"),
        ("set-param name=variant value=chess", "chess"),
        ("set-param name=book value=yes", "true or false"),
        ("set-param value=1", "name is missing"),
        (&"x".repeat(1 << 20), "at most 262144 bytes"),
    ] {
        let said = client.answers(line);
        assert!(
            said.len() == 1 && said[0].starts_with("error") && said[0].contains(cause),
            "{said:?}"
        );
    }
    client.send(b"\xff\xfe\0");
    assert!(
        client.answers("\nfuture x=1\nlevel future=1\nset-param name=book value=false").is_empty()
    );
}

#[test]
fn there_is_no_move_for_a_refused_or_finished_position() {
    let mut client = Client::ready("english");
    let unreadable = "pos start moves=\"9-13".to_owned();
    for line in ["pos start moves=1-2".to_owned(), pos(Variant::English, "B:W10:B"), unreadable] {
        let said = client.answers(&format!("pos start\n{line}\ngo think"));
        assert!(said[said.len() - 2].contains("nothing to search"), "{said:?}");
        assert_eq!(said[said.len() - 1], "done");
    }
}

#[test]
fn quitting_or_closing_the_input_ends_a_search_and_the_program() {
    for ending in ["quit\nping\n", ""] {
        let input =
            format!("set-param name=tables value=0\r\nlevel infinite\ngo analyze\n{ending}");
        let said = Damas::new().run(&["hub"], input).success();
        assert!(said.lines().last().unwrap().starts_with("done move="), "{said}");
    }
}

#[test]
fn house_rules_come_from_the_command_line_or_from_parameters() {
    let mut client = Client::start(&["--rule", "capture=huff"]);
    client.ask("set-param name=tables value=0\nset-param name=hash value=1\ninit", "ready");
    let declared = client.answers("hub").join("\n");
    assert!(
        declared.contains("name=capture value=huff")
            && declared.contains("name=kings value=variant")
    );
    let offence = format!("{} moves=1-5", pos(Variant::Deluxe, "W:W1,10,14:B19,32"));
    let (_, answer) = client.search(&format!("{offence}\nlevel depth=4\ngo think"));
    assert!(["huff:14", "demand"].contains(&answer.as_str()), "{answer}");
    let demanded = offence.replace("1-5", "\"1-5 demand\"");
    assert_eq!(client.search(&format!("{demanded}\ngo think")).1, "14x23x19");
    assert!(client.answers(&demanded.replace("demand", "demand 1-5"))[0].starts_with("error"));

    assert!(client.answers("set-param name=variant value=giveaway")[0].starts_with("error"));
    assert!(client.answers("set-param name=capture value=never")[0].starts_with("error"));
    assert_eq!(client.answers("set-param name=capture value=variant"), [""; 0]);
    assert!(client.answers(&offence)[0].contains("1-5"));
}

#[test]
fn the_book_answers_without_a_search_only_when_it_is_on() {
    let mut client = Client::ready("english");
    assert!(client.ask("level depth=2\ngo think", "done").len() > 1);
    let said = client.ask("set-param name=book value=true\nlevel infinite\ngo think", "done");
    assert!(said.len() == 1 && said[0].get("move").is_some(), "{said:?}");
}
