//! The C boundary to a plug-in.
#![allow(unsafe_code)]

use std::{
    ffi::{c_char, c_int},
    path::{self, Path},
};

use anyhow::{Context, Result};

/// Piece codes, indexed `[x][y]` from Black's single corner.
pub type Board = [[c_int; 8]; 8];

/// `getmove`'s three arguments for the time.
#[derive(Clone, Copy, Default)]
pub struct Time {
    pub seconds: f64,
    pub info: c_int,
    pub more_info: c_int,
}

type GetMove = unsafe extern "system" fn(
    board: *mut Board,
    turn: c_int,
    seconds: f64,
    status: *mut c_char,
    play_now: *mut c_int,
    info: c_int,
    more_info: c_int,
    described: *mut c_int,
) -> c_int;
type EngineCommand = unsafe extern "system" fn(command: *mut c_char, reply: *mut c_char) -> c_int;

/// Four times what the interface promises, for plug-ins that write past that.
const BUFFER_BYTES: usize = 4096;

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
        // SAFETY: the user asked for this code to be run, and this process does nothing else.
        // The path is made absolute, as a bare name would be looked for in the system's folders.
        let library =
            Box::leak(Box::new(unsafe { libloading::Library::new(path::absolute(path)?) }?));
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
        let mut command = [text.as_bytes(), &[0; BUFFER_BYTES]].concat();
        let mut reply = [0_u8; BUFFER_BYTES];
        // SAFETY: the command ends in a zero, and both are longer than the interface asks.
        let is_done =
            unsafe { engine_command(command.as_mut_ptr().cast(), reply.as_mut_ptr().cast()) };
        let reply = String::from_utf8_lossy(reply.split(|&byte| byte == 0).next().unwrap_or(&[]));
        if is_done == 0 { Err(reply.into()) } else { Ok(reply.into()) }
    }

    /// The board after the plug-in's move.
    pub fn get_move(&self, mut board: Board, turn: c_int, time: Time) -> Board {
        let (Time { seconds, info, more_info }, mut unread) = (time, [0; BUFFER_BYTES]);
        let (status, play_now, described) = (self.status, self.play_now, unread.as_mut_ptr());
        // SAFETY: each pointer is valid, for more than the interface asks.
        unsafe {
            (self.get_move)(&mut board, turn, seconds, status, play_now, info, more_info, described)
        };
        board
    }
}
