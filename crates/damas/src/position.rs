//! POSITION: the arguments that choose the rules and the starting position.

use damas_rules::{Position, Rules, Variant};

use crate::context::Context;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct RulesArguments {
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    #[arg(long, value_name = "KEY=VALUE")]
    rule: Vec<String>,
}

#[derive(clap::Args)]
pub struct PositionArguments {
    #[command(flatten)]
    rules: RulesArguments,
    #[arg(long)]
    fen: Option<String>,
}

/// The variant of a name in either language.
pub fn variant(name: &str, context: &Context) -> Result<Variant, Failure> {
    damas_text::find_variant(name)
        .ok_or_else(|| Failure::Input(context.language.unknown_variant(name)))
}

impl RulesArguments {
    pub fn names_a_variant(&self) -> bool {
        self.variant.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.variant.is_none() && self.rule.is_empty()
    }

    pub fn rules(&self, context: &Context) -> Result<Rules, Failure> {
        let variant = self.variant.as_deref().map(|name| variant(name, context)).transpose()?;
        let mut rules = Rules::new(variant.unwrap_or_default());
        for setting in &self.rule {
            let Some((key, value)) = setting.split_once('=') else {
                let arguments = [("text", setting.into())];
                return Err(Failure::Usage(context.language.format("cli-rule-form", &arguments)));
            };
            let refuse = |error| Failure::Input(context.language.rules_error(&error));
            rules = rules.with_house_rule(key, value).map_err(refuse)?;
        }
        Ok(rules)
    }
}

impl PositionArguments {
    pub fn position(&self, context: &Context) -> Result<Position, Failure> {
        let rules = self.rules.rules(context)?;
        let Some(fen) = &self.fen else { return Ok(Position::start(rules)) };
        Position::from_fen(rules, fen)
            .map_err(|error| Failure::Input(context.language.fen_error(&error, &rules)))
    }
}
