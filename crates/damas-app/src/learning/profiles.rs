//! The named profiles of one browser. They have no passwords: the cookie is the only key.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use damas_store::learning::{MOST_PROFILES, Profile, ProfileRefusal};

use super::protocol::{NewProfile, ProfileView, Renaming};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller};
use crate::input;

pub async fn list(State(app): State<App>, caller: Caller) -> ApiResult<Json<Vec<ProfileView>>> {
    let profiles = app.database.read(move |store| store.profiles(&caller.browser)).await?;
    Ok(Json(profiles.into_iter().map(Into::into).collect()))
}

pub async fn add(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<NewProfile>,
) -> ApiResult<(StatusCode, Json<ProfileView>)> {
    let name = checked_name(&request.name)?;
    caller.client.spend_record()?;
    let added =
        app.database.write(move |store| store.add_profile(&caller.browser, &name)).await??;
    Ok((StatusCode::CREATED, Json(added.into())))
}

pub async fn rename(
    State(app): State<App>,
    caller: Caller,
    Body(Renaming { profile, name }): Body<Renaming>,
) -> ApiResult<StatusCode> {
    let name = checked_name(&name)?;
    caller.client.spend_record()?;
    app.database
        .write(move |store| store.rename_profile(&caller.browser, &profile, &name))
        .await??;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn delete(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> ApiResult<StatusCode> {
    app.database.write(move |store| store.delete_profile(&caller.browser, &id)).await??;
    Ok(StatusCode::NO_CONTENT)
}

fn checked_name(text: &str) -> ApiResult<String> {
    input::label("name", Some(text))?.ok_or_else(|| ApiError::bad_field("profile-error-name", []))
}

impl From<Profile> for ProfileView {
    fn from(Profile { id, name, lessons }: Profile) -> Self {
        Self { id, name, lessons }
    }
}

impl From<ProfileRefusal> for ApiError {
    fn from(refusal: ProfileRefusal) -> Self {
        match refusal {
            ProfileRefusal::Unknown => Self::not_found().saying("profile-error-unknown", []),
            ProfileRefusal::NameTaken => Self::bad_field("profile-error-taken", []),
            ProfileRefusal::TooMany => {
                Self::too_many("profile-error-too-many", MOST_PROFILES as u32)
            }
        }
    }
}
