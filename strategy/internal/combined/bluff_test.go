package combined

import (
	"math"
	"testing"
)

func TestTheChallengeGameLeavesNothingToExploit(t *testing.T) {
	game := challengeGame{holds: 0.6, accepted: 0.6, caught: 0.3, vindicated: 0.66, refrain: 0.5, bluffs: free, challenges: free}
	bluff, challenge := game.solve()
	bluffing := between(game.accepted, game.caught, challenge) - game.refrain
	challenging := game.holds*bluff*(game.caught-game.accepted) + (1-game.holds)*(game.vindicated-game.accepted)
	if math.Abs(bluffing) > 1e-9 || math.Abs(challenging) > 1e-9 || bluff <= 0 || bluff >= 1 {
		t.Errorf("at bluff %v and challenge %v, they gain %v and %v", bluff, challenge, bluffing, challenging)
	}
}

func TestAPlayerWhoseHabitIsKnownIsExploited(t *testing.T) {
	game := challengeGame{holds: 0.6, accepted: 0.6, caught: 0.3, vindicated: 0.66, refrain: 0.5, bluffs: free, challenges: readSpan(0.1, 0.2)}
	if bluff, challenge := game.solve(); bluff != 1 || math.Abs(challenge-0.28) > 1e-6 {
		t.Errorf("bluffs at %v against challenges at %v, which are too few to punish it", bluff, challenge)
	}
	game.bluffs, game.challenges = readSpan(0, 0.05), free
	if _, challenge := game.solve(); challenge != 0 {
		t.Errorf("challenges at %v a player who hardly ever bluffs", challenge)
	}
}
