//! A campaign with a large notebook. It is made once, beside the others.

use std::path::PathBuf;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::generator::{campaign, library, play, random_note, scratch};

/// The party with 5,000 cards, each of about 60 words.
pub fn with_a_notebook() -> PathBuf {
    let library = library();
    if let Ok(folder) = library.locate("notebook") {
        return folder;
    }
    let vault = library.dir.join("vault");
    std::fs::create_dir_all(&vault).unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for number in 0..5000 {
        let notes: Vec<_> = (0..5).map(|_| random_note(&mut random)).collect();
        std::fs::write(
            vault.join(format!("Stranger {number}.md")),
            notes.join("\n"),
        )
        .unwrap();
    }
    let mut game = scratch(&campaign(0));
    play(&mut game, &format!("import \"{}\"", vault.display()));
    game.store.settle().unwrap();
    library.rename(game.store.folder(), "notebook").unwrap()
}
