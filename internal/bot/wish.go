package bot

import "strings"

// visitWell buys a little Fortune, if there is gold to spare, and takes the well's wish.
func (b *Bot) visitWell() plan {
	nerve, c := &tastes().Nerve, &b.v.Campaign
	if b.offered("toss") && c.Fortune < nerve.Fortune && b.outing.tosses < nerve.Tosses && (b.offered("well") || b.spareGold() > 0) {
		b.outing.tosses++
		return plan{"toss"}
	}
	return b.take("well", "travel:well")
}

func (b *Bot) owedWish() plan {
	if b.offered("wish") && b.once("wish", 0) {
		return plan{"wish"}
	}
	return nil
}

func (b *Bot) makeWish() plan {
	if !b.once("word", b.wishes) {
		return nil
	}
	b.packs.stale = true
	return plan{"wish", "yes"}
}

// wording returns the next wish of the list. The last is repeated once the list is done.
func (b *Bot) wording() string {
	list, n := tastes().Wishes, b.wishes
	b.wishes++
	if n == 0 && strings.TrimSpace(b.FirstWish) != "" {
		return b.FirstWish
	}
	return list[min(n, len(list)-1)]
}
