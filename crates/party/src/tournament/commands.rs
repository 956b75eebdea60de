//! What the host and the members may do. Each command says how things are to be, so a repeat changes nothing.

use super::{Command, Format, MemberId, Phase, Refusal, Tournament};
use crate::live::Holder;

/// Without a limit, names would be a chat.
const MOST_RENAMES: u32 = 3;
/// Up to this many players, rounds are everyone against everyone unless the host says how many.
const FEW: usize = 6;

fn allowed_if(is_allowed: bool) -> Result<(), Refusal> {
    if is_allowed { Ok(()) } else { Err(Refusal::NotAllowed) }
}

impl Tournament {
    /// A command that is refused changes nothing.
    pub fn obey(&mut self, holder: Holder, command: &Command, now: u64) -> Result<(), Refusal> {
        if holder == self.host {
            return self.obey_host(command);
        }
        let id = self.member_of(holder).filter(|&id| !self.members[id].is_removed).ok_or(Refusal::Removed)?;
        match command {
            Command::Rename { member, name } if *member == id => {
                let before = self.members[id].name.clone();
                allowed_if(self.may_rename_self(id) || self.distinct(name, Some(id)) == before)?;
                self.rename(id, name)?;
                self.members[id].renames_used += u32::from(self.members[id].name != before);
            }
            Command::Return => {
                let member = &mut self.members[id];
                if std::mem::take(&mut member.is_resting) {
                    member.moved_at = now;
                }
            }
            Command::Finish(task) => self.members[id].has_done_task |= self.task.as_ref() == Some(task),
            _ => return Err(Refusal::NotHost),
        }
        Ok(())
    }

    pub(super) fn may_rename_self(&self, id: MemberId) -> bool {
        self.may_rename && self.members[id].renames_used < MOST_RENAMES && self.phase != Phase::Over
    }

    fn obey_host(&mut self, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Choose(rules) => {
                allowed_if(rules == self.rules || self.phase == Phase::Gathering && rules.are_sound())?;
                if self.players().count() > rules.format.most_players() {
                    return Err(Refusal::Full);
                }
                self.rules = rules;
            }
            Command::Start if self.phase == Phase::Gathering => self.start()?,
            Command::Start => {}
            Command::Pause(is_paused) => self.is_paused = is_paused,
            Command::End | Command::Delete => (self.phase, self.task, self.to_return) = (Phase::Over, None, Vec::new()),
            Command::OpenDoor(is_open) => self.is_door_open = is_open,
            Command::AllowNames(may_rename) => self.may_rename = may_rename,
            Command::Rename { member, ref name } => {
                allowed_if(member < self.members.len())?;
                self.rename(member, name)?;
                // The host has the last word.
                self.members[member].renames_used = MOST_RENAMES;
            }
            Command::Remove(member) => self.members.get_mut(member).ok_or(Refusal::NotAllowed)?.is_removed = true,
            Command::Readmit(member) => {
                if self.members.get(member).ok_or(Refusal::NotAllowed)?.is_removed && self.is_full() {
                    return Err(Refusal::Full);
                }
                self.members[member].is_removed = false;
            }
            Command::PutBack { newcomer, place } => self.put_back(newcomer, place)?,
            Command::Assign(ref task) if *task != self.task => {
                self.task.clone_from(task);
                for member in &mut self.members {
                    member.has_done_task = false;
                }
            }
            Command::Assign(_) => {}
            Command::Return | Command::Finish(_) => return Err(Refusal::NotAllowed),
        }
        Ok(())
    }

    fn start(&mut self) -> Result<(), Refusal> {
        let players = self.players().count();
        if let Format::Rounds { count, .. } = self.rules.format {
            allowed_if(players >= 2)?;
            let usual = (players > FEW).then(|| players.next_power_of_two().ilog2() + 1);
            self.swiss_rounds = count.or(usual).filter(|&count| (count as usize) < players.next_multiple_of(2) - 1);
        }
        allowed_if(players > 0)?;
        self.phase = Phase::Playing;
        Ok(())
    }

    fn rename(&mut self, id: MemberId, name: &str) -> Result<(), Refusal> {
        self.members[id].name =
            Some(self.distinct(name, Some(id))).filter(|it| !it.is_empty()).ok_or(Refusal::BadName)?;
        Ok(())
    }

    /// The two change holders, so the device that was lost is that of someone who has been removed.
    fn put_back(&mut self, newcomer: MemberId, place: MemberId) -> Result<(), Refusal> {
        let [new, old] = self.members.get_disjoint_mut([newcomer, place]).map_err(|_| Refusal::NotAllowed)?;
        if !new.is_removed {
            std::mem::swap(&mut new.holder, &mut old.holder);
            (new.is_removed, old.is_removed, old.is_resting) = (true, false, false);
        }
        Ok(())
    }
}
