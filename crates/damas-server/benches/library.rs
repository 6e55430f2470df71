//! Imports generated games over HTTP while a game is being played, and times the library's answers.
//!
//! `cargo bench -p damas-server --bench library -- GAMES`. Memory and processor time are the whole
//! process's, this client included, and only Linux tells them.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use damas_rules::{Position, Variant};
use damas_server::{Config, Server};
use serde_json::{Value, json};
use ureq::{Agent, AsSendBody};

const LONGEST_GAME: usize = 120;
const PLAYERS: u64 = 20_000;
const RUNS: usize = 5;

struct Random(u64);

impl Random {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f);
        (self.0 >> 33) % limit
    }
}

/// International games of random moves that share their openings. Gives the last one's positions.
fn generate(path: &Path, games: u64) -> std::io::Result<Vec<Position>> {
    let (mut file, mut random) = (BufWriter::new(File::create(path)?), Random(1));
    let (mut line, mut plies) = (Vec::new(), 0);
    for number in 0..games {
        let [white, black] = [(); 2].map(|()| random.below(PLAYERS));
        let (event, year) = (number / 200, 1950 + random.below(75));
        let result = ["2-0", "1-1", "0-2"][random.below(3) as usize];
        writeln!(
            file,
            "[Event \"Open tournament {event}\"]\n[Date \"{year}.06.15\"]\n[Round \"{number}\"]"
        )?;
        writeln!(file, "[White \"Player, {white:05}\"]\n[Black \"Player, {black:05}\"]")?;
        writeln!(file, "[Result \"{result}\"]\n[GameType \"20\"]\n")?;
        line = vec![Position::start(Variant::International.into())];
        for ply in 0..LONGEST_GAME {
            let (position, moves) = (line[ply], line[ply].moves());
            let choices = if ply < 10 { moves.len().min(3) } else { moves.len() };
            if choices == 0 {
                break;
            } else if ply % 2 == 0 {
                write!(file, "{}. ", ply / 2 + 1)?;
            }
            let played = &moves[random.below(choices as u64) as usize];
            write!(file, "{} ", played.notation(position.rules()))?;
            line.push(position.play(played));
        }
        plies += line.len() as u64 - 1;
        writeln!(file, "*\n")?;
    }
    file.flush()?;
    println!(
        "{games} games of {} plies, {} MB",
        plies / games,
        fs::metadata(path)?.len() / 1_000_000
    );
    Ok(line)
}

struct Client {
    agent: Agent,
    url: String,
}

impl Client {
    fn post(&self, path: &str, token: &Value, body: impl AsSendBody) -> Value {
        let request = self.agent.post(format!("{}{path}", self.url));
        let request = request.header("cookie", "damas=benchmarkbenchmarkbenc");
        let request =
            request.header("authorization", format!("Bearer {}", token.as_str().unwrap_or("")));
        request.send(body).unwrap().body_mut().read_to_string().unwrap().parse().unwrap()
    }

    /// Gives how long each move waited.
    fn play_until(&self, is_done: &AtomicBool) -> Vec<Duration> {
        let mut waits = Vec::new();
        while !is_done.load(Ordering::Relaxed) {
            let game = self.post("/api/games", &Value::Null, "{}");
            let path = format!("/api/games/{}/actions", game["id"].as_str().unwrap());
            let mut state = json!({ "seq": 0, "turn": "white", "moves": ["10-14"] });
            while state["moves"][0].is_string() && !is_done.load(Ordering::Relaxed) {
                let action = json!({ "seq": state["seq"], "action": state["moves"][0] });
                let (token, began) =
                    (&game["seats"][state["turn"].as_str().unwrap()], Instant::now());
                state = self.post(&path, token, action.to_string());
                waits.push(began.elapsed());
                thread::sleep(Duration::from_millis(50));
            }
        }
        waits
    }

    fn time(&self, name: &str, call: &str, mut request: Value) {
        request["variant"] = json!("international");
        let used = threads_time();
        let mut runs = [(); RUNS].map(|()| {
            let began = Instant::now();
            let answer =
                self.post(&format!("/api/library/{call}"), &Value::Null, request.to_string());
            (began.elapsed(), answer["total"].as_u64().or(answer["total"]["games"].as_u64()))
        });
        let (first, each) = (runs[0].0, threads_time().saturating_sub(used) / RUNS as u32);
        runs.sort_unstable();
        let (median, games) = runs[RUNS / 2];
        let times = format!("median {median:>8.1?}, first {first:>8.1?}, processor {each:>8.1?}");
        println!("{name:<24} {times}, {} games", games.unwrap());
    }
}

/// What the disk alone makes a write wait, with no database.
fn sync_until(path: &Path, is_done: &AtomicBool) -> std::io::Result<Vec<Duration>> {
    let (mut file, mut waits) = (File::create(path)?, Vec::new());
    while !is_done.load(Ordering::Relaxed) {
        let began = Instant::now();
        file.write_all(&[0; 4096])?;
        file.sync_all()?;
        waits.push(began.elapsed());
        thread::sleep(Duration::from_millis(50));
    }
    Ok(waits)
}

fn describe(what: &str, mut waits: Vec<Duration>) {
    waits.sort_unstable();
    let [median, late, worst] = [50, 99, 100].map(|share| waits[(waits.len() - 1) * share / 100]);
    let slow = waits.iter().filter(|wait| wait.as_millis() >= 100).count();
    let times = format!("median {median:.1?}, 99% {late:.1?}, worst {worst:.1?}");
    println!("{} {what}: {times}, {slow} of 100 ms or more", waits.len());
}

/// In seconds, at the usual 100 ticks to one.
fn processor_time() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>()
        / 100.0
}

/// Finer than [`processor_time`], but only of the threads that are still alive.
fn threads_time() -> Duration {
    let read = |task: fs::DirEntry| {
        let stat = fs::read_to_string(task.path().join("schedstat")).ok()?;
        stat.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    fs::read_dir("/proc/self/task").into_iter().flatten().flatten().filter_map(read).sum()
}

fn peak_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("?").trim().to_owned()
}

fn start(folder: &Path) -> (Server, Client) {
    let server = Server::start(Config { port: Some(0), ..Config::new(folder) }).unwrap();
    let client =
        Client { agent: Agent::config_builder().proxy(None).build().into(), url: server.url() };
    (server, client)
}

fn main() -> std::io::Result<()> {
    let games: u64 = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(100_000);
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (pdn, data) = (folder.path().join("games.pdn"), folder.path().join("data"));
    let line = generate(&pdn, games)?;
    let (file, (server, client)) = (File::open(&pdn)?, start(&data));
    file.sync_all()?;

    let (is_done, began, used) = (AtomicBool::new(false), Instant::now(), processor_time());
    let (import, waits, syncs) = thread::scope(|scope| {
        let disk = scope.spawn(|| sync_until(&folder.path().join("probe"), &is_done).unwrap());
        let player = scope.spawn(|| client.play_until(&is_done));
        let import = client.post("/api/library/imports", &Value::Null, file);
        is_done.store(true, Ordering::Relaxed);
        (import, player.join().unwrap(), disk.join().unwrap())
    });
    let [by_clock, by_processor] =
        [began.elapsed().as_secs_f64(), processor_time() - used].map(|it| games as f64 / it);
    assert_eq!([&import["games"], &import["faults"], &import["duplicates"]], [games, 0, 0]);
    println!("import: {by_clock:.0} games a second, {by_processor:.0} a second of processor time");
    println!("peak memory: {}", peak_memory());
    describe("live moves", waits);
    describe("bare syncs beside them", syncs);
    drop(server);
    println!("disk: {} bytes a game", fs::metadata(data.join("damas.sqlite3"))?.len() / games);

    let (_server, client) = start(&data);
    let began = Instant::now();
    client.post("/api/library/search", &Value::Null, "{}");
    println!("first answer after a start: {:.1?}", began.elapsed());
    for ply in [0, 6, 30] {
        client.time(&format!("explorer, ply {ply}"), "explore", json!({ "fen": line[ply].fen() }));
    }
    let opponent = json!({ "name": "Player, 01234", "color": "black", "from": "1980" });
    client.time("explorer, one player", "explore", opponent);
    client.time("name", "search", json!({ "player": "player 01234" }));
    for (name, mut request) in [
        ("position", json!({ "fen": line[line.len() - 2].fen() })),
        (
            "pattern",
            json!({ "pattern": { "23": "white-man", "24": "white-man", "28": null }, "swap": true }),
        ),
        ("material", json!({ "material": { "white-king": 2, "black-king": 1 }, "sort": "newest" })),
    ] {
        client.time(name, "search", request.clone());
        request["quick"] = json!(true);
        client.time(&format!("{name}, first results"), "search", request);
    }
    Ok(())
}
