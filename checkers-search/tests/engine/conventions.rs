//! The standard traits that other programs count on, checked by the compiler.

use std::{error::Error, fmt::Debug};

use checkers_search::{
    Clock, Engine, Forecast, Limits, Line, Options, ParseSkillError, Report, Score, Skill, Stop,
};

const fn crosses_threads<T: Debug + Send + Sync + 'static>() {}
const fn is_value<T: Clone + PartialEq>() {}
const fn is_error<T: Error + Send + Sync + 'static>() {}

const _: () = {
    crosses_threads::<(Engine, Limits, Options, Report, Stop)>();
    is_value::<(Clock, Forecast, Limits, Line, Report, Score, Skill)>();
    is_error::<ParseSkillError>();
};

#[cfg(feature = "tablebase")]
const _: () = {
    use checkers_search::tablebase::{self, Build, Tablebase};

    crosses_threads::<(Build, Tablebase)>();
    is_error::<tablebase::Error>();
    is_error::<tablebase::Warning>();
};
