//! The oracle of a build without endgame tables. There never is one.

use std::{convert::Infallible, marker::PhantomData};

use checkers_core::Move;

use crate::{
    Limits, Report, Score,
    search::{Node, Window},
};

#[derive(Debug)]
pub(crate) struct Oracle<'a>(Infallible, PhantomData<&'a ()>);

impl Oracle<'_> {
    pub(crate) fn consult(&self, _: &Node, _: Window, _: bool) -> Option<Score> {
        match self.0 {}
    }

    pub(crate) fn restrict(&self, _: Limits) -> Limits {
        match self.0 {}
    }

    pub(crate) fn favour(&self, _: Move) -> i32 {
        match self.0 {}
    }

    pub(crate) fn complete(&self, _: &mut Report) {
        match self.0 {}
    }
}
