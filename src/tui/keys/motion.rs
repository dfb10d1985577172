//! Ways to move a cursor.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Row(Way),
    Column(Way),
    Page(Way),
    End(Way),
}

const PAGE_ROWS: isize = 10;

impl Way {
    pub fn sign(self) -> i8 {
        match self {
            Self::Back => -1,
            Self::Forward => 1,
        }
    }

    /// The next of `len` places from `index`, going round the ends.
    pub fn around(self, index: usize, len: usize) -> usize {
        match (self, len) {
            (_, 0) => 0,
            (Self::Back, _) => (index + len - 1) % len,
            (Self::Forward, _) => (index + 1) % len,
        }
    }
}

impl Motion {
    /// Where it takes a cursor in a list of `len` rows. It stops at the ends.
    pub fn along(self, index: usize, len: usize) -> usize {
        let rows = match self {
            Self::Row(way) => way.sign().into(),
            Self::Column(_) => 0,
            Self::Page(way) => PAGE_ROWS * isize::from(way.sign()),
            Self::End(way) => isize::MAX * isize::from(way.sign()),
        };
        let last = len.saturating_sub(1);
        index.min(last).saturating_add_signed(rows).min(last)
    }
}
