//! Looking back: the story, the log in short, Days, charts, and reading a long history.

mod days;
mod reading;
mod story;
