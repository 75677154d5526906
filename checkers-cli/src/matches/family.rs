//! An engine and whatever it starts. They all end with the match, even if that is killed.

pub use system::Family;

#[cfg(unix)]
mod system {
    use std::{
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
    };

    use anyhow::{Context, Result};
    use rustix::process::{Pid, Signal, kill_process_group};

    /// Its input is a pipe that only we hold, and so ends when we do.
    const KEEPER: &str = "trap '' HUP INT TERM; read -r _; kill -s KILL 0";

    /// A process group, led by a shell that outlives us only to end it.
    pub struct Family(Child);

    impl Family {
        pub fn start(command: &mut Command) -> Result<(Child, Self)> {
            let mut keeper = Command::new("/bin/sh");
            keeper.args(["-c", KEEPER]).stdin(Stdio::piped()).stdout(Stdio::null());
            let family = Self(keeper.process_group(0).spawn().context("cannot run /bin/sh")?);
            Ok((command.process_group(family.0.id().cast_signed()).spawn()?, family))
        }
    }

    impl Drop for Family {
        fn drop(&mut self) {
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
            let _ = self.0.wait();
        }
    }
}

#[cfg(windows)]
mod system {
    use std::{
        os::windows::io::AsRawHandle,
        process::{Child, Command},
    };

    use anyhow::Result;
    use win32job::{ExtendedLimitInfo, Job};

    /// A job, which Windows ends when our handle to it is closed.
    pub struct Family {
        _job: Job,
    }

    impl Family {
        pub fn start(command: &mut Command) -> Result<(Child, Self)> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            let child = command.spawn()?;
            job.assign_process(child.as_raw_handle() as isize)?;
            Ok((child, Self { _job: job }))
        }
    }
}
