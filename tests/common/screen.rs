//! A program on a pseudo-terminal, with someone to watch it and type.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use rustix::fs::{Mode, OFlags, open};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

pub struct Screen {
    program: Child,
    keyboard: File,
    shown: Receiver<u8>,
}

impl Screen {
    pub fn running(mut command: Command) -> Self {
        let ours = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        let name = grantpt(&ours).and(unlockpt(&ours)).and(ptsname(&ours, [])).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let theirs = || open(&name, flags, Mode::empty()).unwrap();
        let program = command.stdin(theirs()).stdout(theirs()).stderr(theirs()).spawn().unwrap();
        let (keyboard, (send, shown)) = (File::from(ours), mpsc::channel());
        let bytes = BufReader::new(keyboard.try_clone().unwrap()).bytes();
        std::thread::spawn(move || {
            bytes.map_while(Result::ok).try_for_each(|byte| send.send(byte))
        });
        Self { program, keyboard, shown }
    }

    pub fn type_in(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// What is shown before `text`, which must come.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        let shown = self.watch(|shown| shown.ends_with(text.as_bytes()));
        shown.strip_suffix(text).expect(&shown).to_owned()
    }

    /// What is shown until the program ends.
    pub fn rest(&mut self) -> String {
        self.watch(|_| false)
    }

    fn watch(&mut self, is_enough: impl Fn(&[u8]) -> bool) -> String {
        let mut shown = Vec::new();
        while !is_enough(&shown) {
            match self.shown.recv_timeout(Duration::from_secs(30)) {
                Ok(byte) => shown.push(byte),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("it hangs after: {}", String::from_utf8_lossy(&shown)),
            }
        }
        String::from_utf8_lossy(&shown).replace('\r', "")
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.program.kill().and_then(|()| self.program.wait());
    }
}
