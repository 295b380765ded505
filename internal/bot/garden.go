package bot

// garden forages, and kicks the fruit down while the party is well enough to risk a stubbed toe.
func (b *Bot) garden() plan {
	if b.room() < tastes().Nerve.Room {
		return nil
	}
	if b.offered("forage") {
		return plan{"forage"}
	}
	if b.outing.kicks >= tastes().Nerve.Kicks || !b.fit(tastes().Nerve.Fresh, 0) {
		return nil
	}
	if kick := b.action("kick"); kick != nil && kick.Member != 0 && b.chance("kick") >= tastes().Nerve.Kick {
		b.outing.kicks++
		return plan{"kick"}
	}
	if b.offered("travel:tree") {
		b.outing.kicks++
		return plan{"travel:tree"}
	}
	return nil
}
