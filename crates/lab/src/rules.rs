use anyhow::{Context, Result};
use damas_rules::{Rules, Variant};

/// A variant and its house rules, from the command line.
#[derive(clap::Args)]
#[group(id = "rules")]
pub struct RulesArgs {
    #[arg(long)]
    variant: Variant,
    /// A house rule. May be repeated.
    #[arg(long = "rule", value_name = "KEY=VALUE")]
    house_rules: Vec<String>,
}

impl RulesArgs {
    pub fn rules(&self) -> Result<Rules> {
        self.house_rules.iter().try_fold(Rules::new(self.variant), |rules, text| {
            let (key, value) =
                text.split_once('=').with_context(|| format!("{text:?} is not KEY=VALUE"))?;
            Ok(rules.with_house_rule(key, value)?)
        })
    }
}
