//! The C boundary to a plug-in.
#![allow(unsafe_code)]

use std::{
    env,
    ffi::{c_char, c_int},
    path::{self, Path},
};

use anyhow::{Context, Result};
use checkers_checkerboard_abi::{
    Board, EngineCommand, GetMove, STATUS_BYTES, Time, code_page, color_code,
};
use checkers_core::Position;

/// Four times what the interface promises, for plug-ins that write past that.
const BUFFER_BYTES: usize = 4 * STATUS_BYTES;

/// It is never unloaded or freed: a plug-in may keep threads, and pointers to its last arguments.
pub struct Library {
    get_move: GetMove,
    /// The oldest plug-ins have none.
    engine_command: Option<EngineCommand>,
    status: *mut c_char,
    play_now: *mut c_int,
}

impl Library {
    pub fn load(path: &Path) -> Result<Self> {
        path.metadata()?;
        let path = path::absolute(path)?;
        env::set_current_dir(home(&path).context("it is in no folder")?)?;
        // SAFETY: the user asked for this code to be run, and this process does nothing else.
        let library = Box::leak(Box::new(unsafe { libloading::Library::new(&path) }?));
        // SAFETY: these are the types that CheckerBoard gives the two names.
        let (get_move, engine_command) =
            unsafe { (library.get::<GetMove>("getmove"), library.get("enginecommand")) };
        Ok(Self {
            get_move: *get_move.ok().context("it is no CheckerBoard plug-in: it has no getmove")?,
            engine_command: engine_command.ok().map(|symbol| *symbol),
            status: vec![0; BUFFER_BYTES].leak().as_mut_ptr(),
            play_now: Box::into_raw(Box::new(0)),
        })
    }

    /// The reply, which is an error if the command was not carried out.
    pub fn command(&self, text: &str) -> Result<String, String> {
        let engine_command = self.engine_command.ok_or("it takes no commands")?;
        let mut command = [code_page::encode(text), vec![0; BUFFER_BYTES]].concat();
        let mut reply = [0_u8; BUFFER_BYTES];
        // SAFETY: the command ends in a zero, and both are longer than the interface asks.
        let is_done =
            unsafe { engine_command(command.as_mut_ptr().cast(), reply.as_mut_ptr().cast()) };
        let reply = code_page::decode(reply.split(|&byte| byte == 0).next().unwrap_or(&[]));
        if is_done == 0 { Err(reply) } else { Ok(reply) }
    }

    /// The board after the plug-in's move.
    pub fn get_move(&self, position: Position, time: Time) -> Board {
        let (mut board, turn) = (Board::from(position), color_code(position.turn()));
        let (Time { seconds, info, more_info }, mut unread) = (time, [0_i32; BUFFER_BYTES]);
        let (status, play_now, described) =
            (self.status, self.play_now, unread.as_mut_ptr().cast());
        // SAFETY: each pointer is valid, for more than the interface asks. The plug-in is not
        // searching, and so does not touch `play_now`, which Cake raises itself when time is up.
        unsafe {
            *play_now = 0;
            (self.get_move)(&mut board, turn, seconds, status, play_now, info, more_info, described)
        };
        board
    }
}

/// Where a plug-in looks for its book and libraries: CheckerBoard runs it from above `engines`.
fn home(plug_in: &Path) -> Option<&Path> {
    let folder = plug_in.parent()?;
    let is_installed = folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("engines"));
    if is_installed { folder.parent() } else { Some(folder) }
}
