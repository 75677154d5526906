//! A CheckerBoard plug-in that knows one move, 14x23, and misbehaves as `set fault` says. It lists
//! its searches in the file `searches` of the folder that it is run from.

use std::ffi::{CStr, c_char};
use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static FAULT: Mutex<String> = Mutex::new(String::new());
static DBPATH: Mutex<String> = Mutex::new(String::new());
static HAS_SEARCHED: AtomicBool = AtomicBool::new(false);

#[unsafe(no_mangle)]
pub unsafe extern "system" fn enginecommand(command: *const c_char, reply: *mut u8) -> i32 {
    let command = unsafe { CStr::from_ptr(command) }.to_str().unwrap();
    let say = |text: &str| unsafe { reply.copy_from(text.as_ptr(), text.len()) };
    match command.splitn(3, ' ').collect::<Vec<_>>()[..] {
        ["set", "fault", fault] => *FAULT.lock().unwrap() = fault.into(),
        // As Cake does, it takes a setting and yet returns 0.
        ["set", "dbpath", path] => {
            *DBPATH.lock().unwrap() = path.into();
            return 0;
        }
        ["get", "dbpath"] => say(&DBPATH.lock().unwrap()),
        ["get", "book"] => say("3"),
        ["set", "skill", _] => {
            say("no such skill");
            return 0;
        }
        _ => return 0,
    }
    1
}

#[unsafe(no_mangle)]
pub extern "system" fn getmove(
    board: &mut [[i32; 8]; 8],
    turn: i32,
    seconds: f64,
    _status: *mut c_char,
    _play_now: *mut i32,
    info: i32,
    _more_info: i32,
    _described: *mut i32,
) -> i32 {
    let mut searches = std::fs::File::options().create(true).append(true).open("searches").unwrap();
    writeln!(searches, "{seconds} s, info {info:b}, {}", DBPATH.lock().unwrap()).unwrap();
    let fault = FAULT.lock().unwrap();
    if !HAS_SEARCHED.swap(true, Relaxed) {
        if *fault == "loading" {
            std::thread::sleep(std::time::Duration::from_millis(3000));
        }
        return 3;
    }
    // Black's man on 14, White's on 18, Black to move, and a new game.
    assert_eq!((board[5][3], board[4][4], turn, info & 1), (6, 5, 2, 1));
    (board[5][3], board[4][4], board[3][5]) = (0, 0, 6);
    match fault.as_str() {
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
