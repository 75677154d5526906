//! The prober of a build without endgame tables. There never is one.

use std::{convert::Infallible, marker::PhantomData};

use checkers_core::{Game, Move, Position};

use crate::{
    Limits, Options, Report, Score,
    node::{Node, Window},
};

#[derive(Debug)]
pub(crate) struct Prober<'a>(Infallible, PhantomData<&'a ()>);

impl<'a> Prober<'a> {
    pub(crate) fn of(
        _: &'a Options,
        _: &Game,
        _: &[Move],
        _: &mut dyn FnMut() -> bool,
    ) -> Option<Self> {
        None
    }

    pub(crate) fn covers(&self, _: &Node) -> bool {
        match self.0 {}
    }

    pub(crate) fn has_distance(&self, _: &Position) -> bool {
        match self.0 {}
    }

    pub(crate) fn chosen(&self) -> Option<&[Move]> {
        match self.0 {}
    }

    pub(crate) fn consult(&self, _: &Node, _: Window, _: bool) -> Option<Score> {
        match self.0 {}
    }

    pub(crate) fn restrict(&self, _: Limits) -> Limits {
        match self.0 {}
    }

    pub(crate) fn favour(&self, _: Move, _: &mut dyn FnMut() -> bool) -> i32 {
        match self.0 {}
    }

    pub(crate) fn complete(&self, _: &mut Report) {
        match self.0 {}
    }
}
