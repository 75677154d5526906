//! The standard traits that other programs count on, checked by the compiler.

use std::{error::Error, fmt::Debug};

use checkers_search::{
    Background, Chances, Clock, Engine, Event, Forecast, Limits, Line, Network, NetworkError,
    Options, ParseSkillError, ParseStrengthError, Report, Score, SettingError, Skill, Stop,
    Strength, Tables,
};

const fn crosses_threads<T: Debug + Send + Sync + 'static>() {}
const fn is_value<T: Clone + PartialEq>() {}
const fn is_error<T: Error + Send + Sync + 'static>() {}

const _: () = {
    crosses_threads::<(Engine, Limits, Options, Report, Stop)>();
    is_value::<(Clock, Forecast, Limits, Line, Report, Score, Skill)>();
    crosses_threads::<(Background, Network, Tables)>();
    is_value::<(Chances, Event, Strength)>();
    is_error::<NetworkError>();
    is_error::<ParseSkillError>();
    is_error::<ParseStrengthError>();
    is_error::<SettingError>();
};

#[cfg(feature = "tablebase")]
const _: () = {
    use checkers_search::tablebase::{self, Build, Tablebase};

    crosses_threads::<(Build, Tablebase)>();
    is_error::<tablebase::Error>();
    is_error::<tablebase::Warning>();
};
