//! As much of PDF's syntax as our files use: no compression, and one key or operator to a line.

/// Found as a viewer finds them, through the table at the file's end, which is thereby checked.
pub struct Objects<'a> {
    pub trailer: &'a str,
    /// From object 1 on: the dictionary, and the stream if there is one.
    objects: Vec<(&'a str, &'a [u8])>,
}

impl<'a> Objects<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        assert!(file.starts_with(b"%PDF-"));
        let end = String::from_utf8_lossy(&file[file.len() - 30..]);
        let ["%%EOF", start, "startxref", ..] = end.lines().rev().collect::<Vec<_>>()[..] else {
            panic!("the file ends in {end:?}")
        };
        let table = str::from_utf8(&file[start.parse().unwrap()..]).unwrap();
        let (table, trailer) = table.strip_prefix("xref\n").unwrap().split_once("trailer").unwrap();
        let object = |(id, entry): (usize, &str)| {
            let rest = &file[entry[..10].parse().unwrap()..];
            let rest = rest.strip_prefix(format!("{id} 0 obj\n").as_bytes()).unwrap();
            let end = rest.windows(4).position(|bytes| bytes == b"\n>>\n").unwrap() + 4;
            let (dictionary, rest) = (str::from_utf8(&rest[..end]).unwrap(), &rest[end..]);
            let Some(rest) = rest.strip_prefix(b"stream\n") else {
                assert!(rest.starts_with(b"endobj"), "{dictionary}");
                return (dictionary, &[][..]);
            };
            let (stream, rest) = rest.split_at(after(dictionary, "/Length").parse().unwrap());
            assert!(rest.starts_with(b"\nendstream\nendobj"), "{dictionary}");
            (dictionary, stream)
        };
        Self { trailer, objects: (1..).zip(table.lines().skip(2)).map(object).collect() }
    }

    fn referred_to(&self, dictionary: &str, key: &str) -> Vec<(&'a str, &'a [u8])> {
        let ids = reals(&after(dictionary, key).replace(" 0 R", ""));
        ids.iter().map(|&id| self.objects[id as usize - 1]).collect()
    }

    pub fn follow_all(&self, dictionary: &str, key: &str) -> Vec<&'a str> {
        self.referred_to(dictionary, key).iter().map(|object| object.0).collect()
    }

    pub fn follow(&self, dictionary: &str, key: &str) -> &'a str {
        self.referred_to(dictionary, key)[0].0
    }

    pub fn stream(&self, dictionary: &str, key: &str) -> &'a [u8] {
        self.referred_to(dictionary, key)[0].1
    }
}

/// The value of `key`, at any depth.
pub fn after<'a>(dictionary: &'a str, key: &str) -> &'a str {
    let value = |line: &'a str| line.trim().strip_prefix(key)?.strip_prefix(' ');
    dictionary.lines().find_map(value).unwrap_or_else(|| panic!("no {key} in {dictionary}"))
}

pub fn reals(text: &str) -> Vec<f32> {
    let words = text.split([' ', '[', ']']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().unwrap()).collect()
}

/// The two-byte codes in a string, which is `<hexadecimal>` or `(literal, with escapes)`.
pub fn codes(string: &str) -> Vec<u16> {
    let (mut rest, mut bytes) = (&string[1..string.len() - 1], Vec::new());
    while !rest.is_empty() {
        let (byte, length) = match *rest.as_bytes() {
            _ if string.starts_with('<') => (u8::from_str_radix(&rest[..2], 16).unwrap(), 2),
            [b'\\', b'0'..=b'3', ..] => (u8::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            [b'\\', c, ..] => ("btnfr".find(char::from(c)).map_or(c, |i| [8, 9, 10, 12, 13][i]), 2),
            _ => (rest.as_bytes()[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes.chunks(2).map(|two| u16::from_be_bytes([two[0], two[1]])).collect()
}
