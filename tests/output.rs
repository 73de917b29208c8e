//! `--output`, aimed at every kind of thing that a name can lead to.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use crate::common::*;

const NOBODY: u32 = 65534;
const SAVE: &str = "\"$0\" sheet pairs --format csv -o";
/// Fails part of the way through a long sheet, as on a full disk.
const FAIL: &str = "trap '' XFSZ; ulimit -f 8; \"$0\" sheet gergonne --cards 900 --format csv -o";

struct Folder(tempfile::TempDir);

impl Folder {
    /// As `script` leaves it.
    fn with(script: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.ok(script);
        folder
    }

    fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-ec", script]).current_dir(&self.0);
        shell
    }

    fn run(&self, script: &str) -> Run {
        finish(self.shell(script).arg(TRICK), b"")
    }

    #[track_caller]
    fn ok(&self, script: &str) -> String {
        let run = self.run(script);
        assert_eq!((run.code, run.err.as_str()), (0, ""), "{script}");
        run.out
    }

    /// Root may write anywhere, so it hands over to nobody, with a binary that nobody can reach.
    fn run_unprivileged(&self, script: &str) -> Run {
        fs::set_permissions(&self.0, Permissions::from_mode(0o755)).unwrap();
        self.ok("[ -e trick ] || { cp \"$0\" trick; chmod 755 trick; }");
        let mut shell = self.shell(script);
        if self.metadata(".").uid() == 0 {
            shell.uid(NOBODY).gid(NOBODY);
        }
        finish(shell.arg("./trick"), b"")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn metadata(&self, name: &str) -> fs::Metadata {
        fs::symlink_metadata(self.path(name)).unwrap()
    }

    fn listing(&self) -> String {
        self.ok("ls -AFR")
    }
}

fn sheet() -> String {
    output("sheet pairs --format csv")
}

#[test]
fn links_stay_and_the_file_at_their_end_is_made_or_replaced() {
    let folder = Folder::with("mkdir site links; ln -s ../site/new links/a; ln -s links/a b");
    for _ in 0..2 {
        folder.ok(&format!("umask 027; {SAVE} b"));
        assert_eq!(folder.read("site/new"), sheet());
        assert_eq!(folder.metadata("site/new").mode() & 0o777, 0o640);
        assert!(folder.metadata("b").is_symlink() && folder.metadata("links/a").is_symlink());
        folder.ok("echo old > site/new");
    }
}

#[test]
fn a_link_to_an_open_file_adds_to_what_is_there() {
    for descriptor in 1..=3 {
        let folder = Folder::with("echo old > log");
        symlink(format!("/dev/fd/{descriptor}"), folder.path("link")).unwrap();
        folder.ok(&format!("for i in 1 2; do {SAVE} link; done {descriptor}>> log"));
        assert_eq!(folder.read("log"), format!("old\n{0}{0}", sheet()));
        assert!(folder.metadata("link").is_symlink());
    }
    let folder = Folder::with("ln -s /dev/fd/1 link");
    folder.ok(&format!("{{ echo first; {SAVE} link; echo last; }} > log"));
    assert_eq!(folder.read("log"), format!("first\n{}last\n", sheet()));
    assert_eq!(folder.ok(&format!("{SAVE} link")), sheet());
}

#[test]
fn a_named_pipe_is_written_to_and_stays_a_pipe() {
    let folder = Folder::with("mkfifo pipe");
    let pipe = folder.path("pipe");
    let reader = std::thread::spawn(|| fs::read_to_string(pipe).unwrap());
    folder.ok(&format!("{SAVE} pipe"));
    assert!(folder.metadata("pipe").file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), sheet());
}

#[test]
fn a_name_that_cannot_be_a_file_is_refused_and_nothing_changes() {
    let folder = Folder::with(
        "mkdir here; echo old > file; ln -s a b; ln -s b a; ln -s gone/x astray; ln -s new/ slash",
    );
    let before = folder.listing();
    for (names, reason) in [
        ("cribs/ cribs/. here here/ file/ slash ..", "names a folder"),
        ("a a/x", "symbolic links"),
        ("gone/x astray", "folder \"gone\" does not exist; make it first"),
        ("file/x", "Not a directory"),
        (&"n".repeat(256), "too long"),
    ] {
        for name in names.split(' ') {
            let run = folder.run(&format!("{SAVE} {name}"));
            says(&run.err, &[reason]);
            assert_eq!((run.code, &folder.listing()), (1, &before), "{name}");
        }
    }
    assert_eq!(folder.read("file"), "old\n");
}

#[test]
fn the_longest_name_can_be_made_and_replaced() {
    let (folder, name) = (Folder::with(":"), "n".repeat(255));
    folder.ok(&format!("{SAVE} {name}; echo old > {name}; {SAVE} {name}"));
    assert_eq!((folder.read(&name), folder.ok("ls -A")), (sheet(), format!("{name}\n")));
}

#[test]
fn a_file_keeps_its_mode_and_owner() {
    let folder = Folder::with("echo old > file; chmod 604 file");
    // Only root can give a file away. For the rest of us, it is the same file if it has its inode.
    if folder.metadata("file").uid() == 0 {
        chown(folder.path("file"), Some(NOBODY), Some(NOBODY)).unwrap();
    }
    let rights = |file: fs::Metadata| (file.ino(), file.mode(), file.uid(), file.gid());
    let before = folder.metadata("file");
    folder.ok(&format!("{SAVE} file"));
    assert_eq!((folder.read("file"), rights(folder.metadata("file"))), (sheet(), rights(before)));
}

#[test]
fn every_name_of_a_hard_linked_file_has_the_new_content() {
    let folder = Folder::with("touch a; ln a b");
    for old_length in [3, 9000] {
        fs::write(folder.path("a"), "x".repeat(old_length)).unwrap();
        folder.ok(&format!("{SAVE} a"));
        assert_eq!((folder.read("b"), folder.metadata("a").nlink()), (sheet(), 2));
    }
}

#[test]
#[ignore = "needs acl and attr, and a file system that has both"]
fn a_file_keeps_its_attributes_and_access_list_and_a_new_one_has_its_folders() {
    let folder = Folder::with(
        "touch old; setfattr -n user.tag -v red old; setfacl -m u:1234:r old
         setfacl -d -m u:4321:rw .; : > by-the-shell",
    );
    let access = |name: &str| folder.ok(&format!("getfacl -cn {name}"));
    let before = access("old");
    folder.ok(&format!("{SAVE} old; {SAVE} new"));
    says(&access("old"), &["user:1234:r--"]);
    says(&access("new"), &["user:4321:rw-"]);
    assert_eq!([access("old"), access("new")], [before, access("by-the-shell")]);
    assert_eq!(folder.ok("getfattr --only-values -n user.tag old"), "red");
    assert_eq!(folder.read("old"), sheet());
}

#[test]
fn both_the_file_and_its_folder_must_be_open_to_us() {
    let folder = Folder::with(
        "mkdir shut open; for f in shut/a open/a open/locked; do echo old > $f; done
         chmod 666 shut/a open/a; chmod 444 open/locked; chmod 555 shut; chmod 777 open",
    );
    let owner = folder.metadata("open/a").uid();
    assert_eq!(folder.run_unprivileged(&format!("{SAVE} open/a")).err, "");
    assert_eq!((folder.read("open/a"), folder.metadata("open/a").uid()), (sheet(), owner));
    for name in ["shut/a", "shut/new"] {
        says(&folder.run_unprivileged(&format!("{SAVE} {name}")).err, &["\"shut\" is read-only"]);
    }
    assert_eq!(folder.read("shut/a"), "old\n");
    says(&folder.run_unprivileged(&format!("{SAVE} open/locked")).err, &["it is read-only"]);
    assert_eq!(folder.ok("chmod 755 shut; cat open/locked; ls -A open"), "old\na\nlocked\n");
}

#[test]
fn a_write_that_fails_changes_nothing_and_one_that_is_killed_leaves_only_its_draft() {
    let folder = Folder::with("echo old > a; echo old > b; ln b hard; ln -s a soft");
    let before = ("old\nold\n".to_owned(), folder.listing());
    for name in ["a", "hard", "soft", "new"] {
        assert_eq!(folder.run(&format!("{FAIL} {name}")).code, 1);
        assert_eq!((folder.ok("cat a b"), folder.listing()), before);
        let killed = format!("ulimit -c 0; {} {name}", FAIL.replace("trap '' XFSZ;", ""));
        assert!(!folder.shell(&killed).arg(TRICK).output().unwrap().status.success());
        assert_eq!((folder.ok("rm trick-draft-*; cat a b"), folder.listing()), before);
    }
}

#[test]
fn a_sheet_is_never_written_over_its_routine() {
    const ROUTINE: &str = "cards 9; look at 3; expect 3\n";
    let folder = Folder::with(&format!(
        "printf '{ROUTINE}' > a.txt; ln a.txt hard.txt; ln -s a.txt soft.txt; ln -s . here"
    ));
    for script in [
        "trick sheet routine a.txt -o a.txt",
        "trick sheet routine a.txt -o here/./a.txt --format pdf",
        "trick sheet routine a.txt -o hard.txt",
        "trick sheet routine a.txt -o soft.txt",
        "trick sheet routine soft.txt -o a.txt",
        "trick sheet routine - -o a.txt < hard.txt",
        "trick sheet routine /dev/stdin -o a.txt < a.txt",
        "cat a.txt | trick sheet routine - -o a.txt",
        "trick sheet routine a.txt -o /dev/stdout 1<> a.txt",
    ] {
        let run = run_script(script, folder.0.path());
        assert_eq!((run.code, folder.read("a.txt").as_str()), (2, ROUTINE), "{script}");
        says(&run.err, &["holds the routine itself"]);
        let offered = format!("{} < a.txt; rm crib.*", suggestions(&run.err)[0]);
        assert_eq!(run_script(&format!("set -e; {offered}"), folder.0.path()).code, 0, "{offered}");
    }
    folder.ok("tr 3 4 < a.txt > b.txt; \"$0\" sheet routine a.txt -o b.txt");
    says(&folder.read("b.txt"), &["It works"]);
}
