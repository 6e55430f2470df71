//! Hosts, origins, headers and the client's files.

use damas_server::PublicUrl;

use crate::support::*;

#[test]
fn other_sites_names_and_pages_are_refused() {
    let site = Site::start_with(|config| config.allowed_hosts = vec!["damas.test".to_owned()]);
    let visitor = site.visitor();
    for host in ["localhost:1", "[::1]:1", "DAMAS.test"] {
        visitor.with("host", host).with("origin", &format!("http://{host}")).get("/health").ok();
    }
    for host in ["other.example", "localhost.other.example", "other.test", "192.0.2.1"] {
        visitor.with("host", host).get("/").refused(403, "foreign-host");
    }
    for origin in ["http://other.example", "http://127.0.0.1:1", "null"] {
        let page = visitor.with("origin", origin);
        let reply = page.post("/api/games", json!({}));
        reply.refused(403, "foreign-origin");
        assert_eq!(reply.header("set-cookie"), "", "it would replace the browser's own");
        assert_eq!(page.connect().err(), Some(403));
    }
}

#[test]
fn a_hosted_server_answers_to_its_public_address() {
    let site =
        Site::start_with(|config| config.public_url = "https://Damas.example:443/".parse().ok());
    let visitor = site.visitor().with("origin", "https://damas.example");
    assert!(
        visitor.with("host", "damas.example").get("/").header("set-cookie").ends_with("; Secure")
    );
    let info = visitor.get("/api/server").ok();
    assert_eq!(
        json!([info["share_url"], info["hosted"], info["can_open_lan"]]),
        json!(["https://damas.example", true, false])
    );
    visitor.post("/api/server/lan", json!({})).refused(403, "not-allowed");

    for bad in [
        "damas.example",
        "ftp://damas.example",
        "https://damas.example/play",
        "https://a@damas.example",
    ] {
        assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
    }
}

#[test]
fn every_screen_is_the_page_under_a_strict_policy() {
    let site = Site::start();
    let page = site.visitor().get("/game/anything");
    assert!(page.body.to_lowercase().starts_with("<!doctype html>"));
    assert!(page.header("set-cookie").contains("HttpOnly; SameSite=Lax"));
    let policy = page.header("content-security-policy");
    assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
    assert_eq!(site.visitor().with("if-none-match", page.header("etag")).get("/").status, 304);

    let script = site.visitor().get("/main.js");
    assert_eq!(
        (script.header("content-type"), script.header("set-cookie")),
        ("text/javascript; charset=utf-8", "")
    );
}

#[test]
fn whatever_else_is_asked_gets_an_error_in_json() {
    let site = Site::start();
    let visitor = site.visitor();
    for path in
        ["/api/nothing", "/nothing.js", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/api/messages/fr"]
    {
        visitor.get(path).refused(404, "not-found");
    }
    visitor.get("/api/qr").refused(405, "bad-method");
    visitor.get("/api/live").refused(400, "bad-request");
    visitor.get("/api/games/%ff").refused(400, "bad-request");
    visitor.get("/api/games?limit=many").refused(422, "bad-field");
    assert!(visitor.get("/api/messages/en").ok()["http-not-found"].is_string());
}
