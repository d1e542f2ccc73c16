// Package goal says what a player plays for and in what manner, and turns the
// evaluation of a move into its merit for that player.
package goal

// Objective is what a player plays for.
type Objective uint8

// The objectives. They have the numbers of package strategy's.
const (
	Win    Objective = iota // the chance to go out first
	Points                  // the leg's score
	Match                   // the chance to reach a target score first
	Place                   // the place, where play goes on after the first is out
)

// PointsPerWin is about what the whole chance to win is worth in points, in the classic game.
const PointsPerWin = 120

// Value is what a side may expect of a leg.
type Value struct {
	// Win is the chance to go out first.
	Win float32
	// Points is the score: collected by a win, or given away from the side's hands by a loss. Loss is the
	// second of those alone, as a positive number.
	Points, Loss float32
	// Beaten is the share of the other players who finish behind, where play goes on.
	Beaten float32
	// Delay is the rounds until a win, times the chance of it. A round is a move for each seat that plays.
	Delay float32
}

// Plus is v with a share of other added to each part.
func (v Value) Plus(other Value, share float32) Value {
	return Value{
		Win: v.Win + float32(share*other.Win), Points: v.Points + float32(share*other.Points),
		Loss: v.Loss + float32(share*other.Loss), Beaten: v.Beaten + float32(share*other.Beaten),
		Delay: v.Delay + float32(share*other.Delay),
	}
}

// After is a value as seen so many rounds before.
func (v Value) After(rounds float32) Value {
	v.Delay += float32(v.Win * rounds)
	return v
}

// Towards is v moved by a share of the way to other.
func (v Value) Towards(other Value, share float32) Value { return v.Plus(other.Plus(v, -1), share) }

// Behind is a value among so many players, as seen when there were more. Those others have finished ahead.
func (v Value) Behind(players, were int) Value {
	v.Win, v.Delay, v.Beaten = 0, 0, float32(v.Beaten*float32(players-1))/float32(were-1)
	return v
}

// Goal is one player's. The zero value plays to win, and briskly.
type Goal struct {
	Objective Objective
	Style     Style
	// Impatience is the share of a win that the player, if brisk, gives to have it a round sooner.
	Impatience float32
	// Race is the state of the match, for that objective.
	Race *Race
	// Knockout, unless it is 0, is the points that a knockout scores, and so about what each loser gives. Bounty
	// is what the winner collects for those who are out already.
	Knockout, Bounty float32
}

// PointsPerWin is about what the whole chance to win is worth in points.
func (g *Goal) PointsPerWin() float32 { return max(PointsPerWin, 2*g.Knockout) }

// LegObjective is the one that the rest of the leg is played for. It is never Match.
func (g *Goal) LegObjective() Objective {
	switch {
	case g.Objective != Match:
		return g.Objective
	case g.Race.pointsMatter:
		return Points
	default:
		return Win
	}
}

// Merit is what the player ranks values by: their Worth, less the Toll.
func (g *Goal) Merit(v Value) float32 { return g.Worth(v) - g.Toll(v) }

// Worth is how far a value serves the objective, in a unit in which winning the leg is worth about 1
// more than losing it.
func (g *Goal) Worth(v Value) float32 {
	switch v.Points += float32(v.Win * g.Bounty); g.Objective {
	case Points:
		return float32(v.Points / g.PointsPerWin())
	case Match:
		return g.Race.merit(v)
	case Place:
		return v.Beaten
	default:
		return v.Win
	}
}

// Score is a merit in the caller's unit, among so many players: a chance, points, or minus a place.
func (g *Goal) Score(merit float64, players int) float64 {
	switch g.Objective {
	case Points:
		return merit * float64(g.PointsPerWin())
	case Match:
		return g.Race.chance(merit)
	case Place:
		return float64(min(max(merit, 0), 1)*float64(players-1)) - float64(players)
	default:
		return merit
	}
}

// ScorePerMerit is how much Score grows with the merit.
func (g *Goal) ScorePerMerit(players int) float64 { return g.Score(1, players) - g.Score(0, players) }

// Logistic is 1/(1+e^-x), never quite 0 or 1.
func Logistic(x float64) float32 { return float32(1 / (1 + exp(-min(max(x, -12), 12)))) }

// exp takes the 64th power of a short series, since math.Exp differs between CPUs.
func exp(x float64) float64 {
	y := float64(x / 64)
	e := 1 + float64(y*(1+float64(y*(0.5+float64(y/6)))))
	for range 6 {
		e = float64(e * e)
	}
	return e
}
