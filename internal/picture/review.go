package picture

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/unostrat/unostrat/strategy/review"
)

// The measures of a review's picture, which has a panel for each player.
const (
	reviewWidth             = 760
	plotLeft, plotRight     = 52, reviewWidth - 24
	plotHeight, panelHeight = 130, 196
	reviewHead, plotTop     = 44, 36
	longestID               = 24
)

// gradeMarks are those of chess, so that a mark says its grade without its colour.
var gradeMarks = []struct {
	grade      review.Grade
	sign, fill string
}{{review.Inaccuracy, "?!", yellow}, {review.Mistake, "?", orange}, {review.Blunder, "??", vermilion}}

// Review draws each player's chance to win through a game, with the poor moves marked, as SVG.
func Review(report *review.Report) string {
	const title = "Chance to win, as each player could see it"
	var s svg
	s.text(point{plotLeft, 22}, title, font{size: 15, bold: true, anchor: "start"})
	entries := 1
	for _, p := range report.Players {
		if len(p.Curve) > 0 {
			entries = max(entries, p.Curve[len(p.Curve)-1].Entry)
		}
	}
	top := float64(reviewHead)
	for i := range report.Players {
		panel{&s, top, entries}.draw(report, &report.Players[i])
		top += panelHeight
	}
	s.text(point{plotRight, top + 10}, "entry of the log", font{size: 11, color: grey, anchor: "end"})
	x, label := plotLeft+9.0, font{size: 11, anchor: "start"}
	for _, mark := range gradeMarks {
		drawMark(&s, point{x, top + 10}, mark.sign, mark.fill)
		s.text(point{x + 15, top + 10}, mark.grade.String(), label)
		x += 40 + textWidth(mark.grade.String(), label)
	}
	s.curve(fairLine, point{x - 9, top + 10}, point{x + 15, top + 10})
	s.text(point{x + 21, top + 10}, "before the deal", label)
	return s.document(title, reviewWidth, top+32)
}

var fairLine = style{stroke: grey, dash: "5 4"}

type panel struct {
	*svg
	top     float64
	entries int
}

func (p panel) at(entry int, chance float64) point {
	return point{plotLeft + (plotRight-plotLeft)*float64(entry)/float64(p.entries), p.top + plotTop + plotHeight*(1-chance)}
}

func (p panel) draw(report *review.Report, player *review.Player) {
	name := shorten(player.ID, longestID)
	if player.ID == report.Winner {
		name += " (won)"
	}
	p.text(point{plotLeft, p.top + 14}, name, font{size: 13, bold: true, anchor: "start"})
	if player.Stake > 0 {
		summary := fmt.Sprintf("accuracy %.0f%%, cards better than %.0f%%", 100*player.Accuracy, 100*player.GoodLuck)
		p.text(point{plotRight, p.top + 14}, summary, font{size: 12, color: grey, anchor: "end"})
	}
	p.drawAxes()
	p.curve(fairLine, p.at(0, player.FairShare), p.at(p.entries, player.FairShare))
	var line strings.Builder
	for _, m := range player.Curve {
		fmt.Fprint(&line, p.at(m.Entry, m.Win), " ")
	}
	fmt.Fprintf(&p.body, `<polyline points="%s" stroke-linejoin="round" %s/>`+"\n", strings.TrimSpace(line.String()), style{stroke: blue, width: 2})
	for _, mark := range gradeMarks { // the worst on top
		for i := range report.Decisions {
			if d := &report.Decisions[i]; d.Grade == mark.grade && d.Player == player.ID {
				drawMark(p.svg, p.at(d.Entry, d.Best.Win), mark.sign, mark.fill)
			}
		}
	}
}

func (p panel) drawAxes() {
	for _, percent := range []int{0, 25, 50, 75, 100} {
		left := p.at(0, float64(percent)/100)
		p.curve(style{stroke: pale}, left, point{plotRight, left.y})
		if percent%50 == 0 {
			p.text(point{left.x - 12, left.y}, strconv.Itoa(percent)+"%", font{size: 11, color: grey, anchor: "end"})
		}
	}
	for entry, step := 0, tickStep(p.entries); entry <= p.entries; entry += step {
		foot := p.at(entry, 0)
		p.curve(style{stroke: grey}, foot, point{foot.x, foot.y + 4})
		p.text(point{foot.x, foot.y + 15}, strconv.Itoa(entry), font{size: 11, color: grey})
	}
}

// tickStep is 1, 2 or 5 times a power of ten, and parts a length into at most twelve.
func tickStep(length int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if length <= 12*step {
				return step
			}
		}
	}
}

func drawMark(s *svg, at point, sign, fill string) {
	s.rect(at, 18, 16, 8, style{fill: fill, stroke: ink})
	s.text(at, sign, font{size: 10, bold: true, color: inkOn(fill)})
}
