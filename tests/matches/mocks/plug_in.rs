//! A CheckerBoard plug-in that knows one move, 14x23, and misbehaves as `set fault` says.

use std::ffi::{CStr, c_char};
use std::sync::Mutex;

static FAULT: Mutex<String> = Mutex::new(String::new());

#[unsafe(no_mangle)]
pub unsafe extern "system" fn enginecommand(command: *const c_char, _reply: *mut c_char) -> i32 {
    let command = unsafe { CStr::from_ptr(command) }.to_str().unwrap();
    let fault = command.strip_prefix("set fault ");
    fault.map(|fault| *FAULT.lock().unwrap() = fault.to_owned()).is_some().into()
}

#[unsafe(no_mangle)]
pub extern "system" fn getmove(
    board: &mut [[i32; 8]; 8],
    turn: i32,
    _seconds: f64,
    _status: *mut c_char,
    _play_now: *mut i32,
    info: i32,
    _more_info: i32,
    _described: *mut i32,
) -> i32 {
    // Black's man on 14, White's on 18, Black to move, and a new game.
    assert_eq!((board[5][3], board[4][4], turn, info & 1), (6, 5, 2, 1));
    (board[5][3], board[4][4], board[3][5]) = (0, 0, 6);
    match FAULT.lock().unwrap().as_str() {
        "crash" => std::process::abort(),
        "hang" => loop {
            std::thread::park();
        },
        "crown" => board[3][5] = 10,
        "chatter" => println!("error message=\"only talking\""),
        _ => {}
    }
    3
}
