//! Programs that this one starts, and must not leave behind.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

static RUNNING: Mutex<Vec<Child>> = Mutex::new(Vec::new());

/// A running program. Dropping this kills it and, on Unix, whatever it started.
pub struct Running(u32);

impl Running {
    pub fn start(command: &mut Command) -> io::Result<(Running, ChildStdin, ChildStdout)> {
        // In a group of its own it does not hear the terminal's Ctrl-C, whose effect would look like a crash.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut children = running();
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let id = child.id();
        children.push(child);
        Ok((Running(id), input, output))
    }

    pub fn has_exited(&self) -> bool {
        running().iter_mut().filter(|child| child.id() == self.0).all(|child| !matches!(child.try_wait(), Ok(None)))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        running().extract_if(.., |child| child.id() == self.0).for_each(kill);
    }
}

/// Exits without unwinding, but not before every child is gone.
pub fn exit_with_all(status: u8) -> ! {
    let mut children = running();
    children.drain(..).for_each(kill);
    std::process::exit(status.into())
}

fn running() -> MutexGuard<'static, Vec<Child>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// These calls fail only if the program is gone already.
fn kill(mut child: Child) {
    #[cfg(unix)]
    let _ = nix::sys::signal::killpg(nix::unistd::Pid::from_raw(child.id() as i32), nix::sys::signal::SIGKILL);
    let _ = child.kill();
    let _ = child.wait();
}
