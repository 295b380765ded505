package wizardry

// Steps of larger rules that have figures of their own to check.
var (
	Critical         = critical
	MeleeAfflictions = meleeAfflictions
	RandomTrapName   = randomTrapName
)
