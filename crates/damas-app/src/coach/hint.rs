//! Help during a game: a hint with its reason, and a warning before a blunder.

use axum::extract::{Path, State};
use damas_coach::Tactic;
use damas_coach::advice::Motive;
use damas_coach::review::{Explanation, Reason, Reviewer, Verdict};
use damas_rules::Action;
use damas_table::{Mode, Refusal, Table};
use serde::{Deserialize, Serialize};

use super::exercise::steps;
use super::fair_play;
use super::protocol::{Warning, WarningRequest};
use crate::app::App;
use crate::client::Lane;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText};
use crate::job::{Desk, Job};
use crate::play::{opponent, rooms};
use crate::protocol::Hint;
use crate::view;

/// Every move waits for it, and a blunder that is worth a warning is a plain one.
const WARNING_NODES: u64 = 20_000;

/// The table of a game in which the caller is to move, and may be helped.
async fn table_to_help(app: &App, id: &str, caller: &Caller) -> ApiResult<Table> {
    let record = rooms::load(app, id).await?;
    let side = rooms::side_of(&record, &caller.token)?;
    let table = record.table;
    if table.mode() == Mode::Link {
        return Err(ApiError::not_allowed("http-no-hints"));
    }
    table.check_turn(side, app.time.now()).map_err(|refusal| ApiError::refused(refusal, &table))?;
    fair_play::check_position(app, caller, table.game().position()).await?;
    Ok(table)
}

async fn note_help(app: &App, id: String, seq: u32) -> ApiResult<()> {
    Ok(app.database.write(move |store| store.note_help(&id, seq)).await?)
}

pub async fn hint(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> ApiResult<JsonText> {
    let table = table_to_help(&app, &id, &caller).await?;
    let (game, seq) = (table.game(), table.seq());
    let turn = app.engines.turn(Lane::Quick, &*caller.client).await?;
    let hint = turn.run(FindHint { seq }, game.clone(), caller.language).await?;
    let hint = hint.ok_or_else(|| ApiError::refused(Refusal::GameOver, &table))?;
    note_help(&app, id, seq).await?;
    Ok(hint)
}

#[derive(Serialize, Deserialize)]
pub struct FindHint {
    seq: u32,
}

impl Job for FindHint {
    const NAME: &'static str = "hint";
    type Output = Option<JsonText>;

    fn run(self, Desk { game, engine, stop, language, .. }: Desk<'_>) -> Self::Output {
        let advice = opponent::hint(engine, &game, stop)?;
        let route = |action| view::route(game.rules(), action, game.actions().last());
        let threat = match &advice.motive {
            Motive::Threatened { capture, .. } => Some(Action::Move(capture.clone())),
            _ => None,
        };
        let (kind, best) = route(&advice.line[0]);
        Some(JsonText::of(&Hint {
            seq: self.seq,
            kind,
            route: best,
            reason: advice.motive.sentence(language),
            threat: threat.as_ref().map(|capture| route(capture).1),
            line: advice.line.iter().map(|action| action.notation(game.rules())).collect(),
        }))
    }
}

/// Answers null where there is nothing to warn of. The action is not played.
pub async fn warning(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(WarningRequest { action }): Body<WarningRequest>,
) -> ApiResult<JsonText> {
    let table = table_to_help(&app, &id, &caller).await?;
    let mut game = table.game().clone();
    game.play_text(&action)
        .map_err(|illegal| ApiError::illegal(illegal, *table.game().position()))?;
    let turn = app.engines.turn(Lane::Quick, &*caller.client).await?;
    let Some(warning) = turn.run(FindWarning, game, caller.language).await? else {
        return Ok(JsonText::of(&()));
    };
    note_help(&app, id, table.seq()).await?;
    Ok(warning)
}

#[derive(Serialize, Deserialize)]
pub struct FindWarning;

impl Job for FindWarning {
    const NAME: &'static str = "warning";
    type Output = Option<JsonText>;

    fn run(self, Desk { game, engine, stop, language, .. }: Desk<'_>) -> Self::Output {
        let judgement = Reviewer::new(engine, stop).with_nodes(WARNING_NODES).judge_last(&game)?;
        let is_gift =
            |it: &Explanation| matches!(it.reason, Reason::Allows(Tactic::Capture { .. }));
        // Beginners are often far ahead or behind, where a piece given away costs few chances.
        let explanation = match judgement.fault {
            Some(fault) if fault.verdict > Verdict::Inaccuracy => fault.explanation,
            Some(fault) if is_gift(&fault.explanation) => fault.explanation,
            _ => judgement.remark?,
        };
        Some(JsonText::of(&Warning {
            sentence: explanation.reason.warning(language)?,
            refutation: steps(&game, &explanation.refutation),
        }))
    }
}
