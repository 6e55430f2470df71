//! Telling the user where the game is.

use std::io::Write;

use anstream::stderr;
use clap::builder::styling::AnsiColor;
use damas_server::{Server, recovery_link};
use damas_store::Store;
use damas_store::keeping::Grant;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::context::Context;
use crate::failure::Failure;
use crate::output;

/// Scripts read the addresses from standard output, this computer's first.
pub fn greet(context: &Context, server: &Server, wants_lan: bool, is_hosted: bool) {
    let (language, url, share_url) = (context.language, server.url(), server.share_url());
    let addresses: Vec<&str> =
        [Some(&url), share_url.as_ref()].into_iter().flatten().map(String::as_str).collect();
    // The server is of use even if nobody reads this.
    let _ = output::line(&addresses.join("\n"));
    if is_hosted {
        return;
    }
    output::note(&language.text("serve-ready"));
    match share_url {
        Some(url) => {
            let id = if server.is_on_a_public_address() { "serve-lan-public" } else { "serve-lan" };
            output::note(&language.format(id, &[("url", url.as_str().into())]));
            draw_qr_code(&url);
        }
        None if wants_lan => context.warn(&language.text("serve-no-network")),
        None if server.is_away_from_home() => output::note(&language.text("serve-other-network")),
        None => {}
    }
}

pub fn join_running_server(context: &Context, url: &str) -> Result<(), Failure> {
    output::line(url)?;
    output::note(&context.language.text("serve-joining"));
    open_browser(context, url);
    Ok(())
}

/// At a link that gives it the owner's things, should it lack them.
pub fn open_browser(context: &Context, address: &str) {
    let store = context.data_folder().ok().and_then(|folder| Store::open(&folder).ok());
    // On a full disk the game can still be looked at.
    let code = store.and_then(|store| store.add_recovery_link(&Grant::Anybodys).ok());
    let url = code.map_or_else(|| address.to_owned(), |code| recovery_link(address, &code));
    if open::that(&url).is_err() {
        output::note(&context.language.format("serve-no-browser", &[("url", url.into())]));
    }
}

/// The light modules are the ones drawn, which is right on a dark terminal even without colours.
fn draw_qr_code(url: &str) {
    let Ok(code) = QrCode::new(url) else { return };
    let drawing = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let style = AnsiColor::BrightWhite.on(AnsiColor::Black);
    for line in drawing.lines() {
        let _ = writeln!(stderr(), "{style}{line}{style:#}");
    }
}
