//! The most that riders can pedal: three times their capacity, beyond what the machine takes.

use crate::{
    campaign::state::{Campaign, Group, Porter},
    rules::{Grams, Quantity, travel::Mode},
};

impl Campaign {
    /// What they must shed to get going, if anything. Shared provisions go wherever there is room.
    pub(super) fn too_much_to_pedal(&self, group: &Group, mode: &Mode) -> Option<Grams> {
        let on_the_machine = mode.pedalled?;
        let mut unplaced = Grams(0);
        if group.porter != Porter::Nobody {
            unplaced = group.stores.mass();
        }

        let mut excess = Grams(0);
        for (member, load) in self.loads(group) {
            if !member.is_active() {
                continue;
            }
            unplaced = unplaced - load.provisions;
            let mut most = load.capacity;
            if member.sheet.kind.is_person() {
                most = load.capacity.times(3) + on_the_machine;
                excess = excess + (load.total() - most);
            }
            unplaced = unplaced - (most - load.total());
        }
        excess = excess + unplaced;
        if excess.is_zero() { None } else { Some(excess) }
    }
}
