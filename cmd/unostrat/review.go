package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
)

// reviewCmd's flags override what the request file says.
type reviewCmd struct {
	requestFlag
	jsonFlag
	Players    []string       `help:"Whom to review; by default all whose cards the log shows." placeholder:"ID"`
	All        bool           `help:"List every decision, and not only the poor ones."`
	Picture    pictureFile    `help:"Draw the chance to win through the game into this .svg file." placeholder:"FILE"`
	Ratings    ratingsFile    `help:"Carry the players' ratings on in this JSON file, which is made if it is not there." placeholder:"FILE"`
	Language   string         `help:"The language of the sentences: en (the default), es, pt, de, zh or zh-Hant." placeholder:"TAG"`
	Objective  string         `group:"Judging" help:"win (the default), points, match, or place, which goes on after the first is out." placeholder:"GOAL"`
	Scores     []uint32       `group:"Judging" help:"For a match: the scores, in the order of the log's players." placeholder:"N"`
	Target     *uint32        `group:"Judging" help:"For a match: the score that wins." placeholder:"500"`
	Style      string         `group:"Judging" help:"brisk (the default) blames no play for not drawing; strongest does; natural never advises a draw while a card plays." placeholder:"NAME"`
	Opposition string         `group:"Judging" help:"observed (the default), expert or casual." placeholder:"KIND"`
	MaxNodes   *uint64        `group:"Judging" help:"Positions that look-ahead may visit for each decision; 1 is none." placeholder:"N"`
	MaxTime    *time.Duration `group:"Judging" help:"Share this much time among the searches." placeholder:"5s"`
	Seed       *uint64        `group:"Judging" help:"Picks the sampled hands; by default derived from each position." placeholder:"N"`
	ruleFlags
	serverFlags
}

func (c *reviewCmd) Run(ctx context.Context) error {
	if c.Request == "" {
		return errors.New("give a saved game, as in --request game.json; unostrat simulate --save game.json makes one")
	}
	request := &unov1.ReviewGameRequest{}
	if err := c.read(ctx, request); err != nil {
		return err
	}
	if err := c.override(request); err != nil {
		return err
	}
	ratings, err := c.Ratings.read(ctx)
	if err != nil {
		return err
	}
	request.Ratings = append(request.Ratings, ratings.For(request.GetLog())...)
	bar := newMovesBar(c.Server != "")
	response, err := call(ctx, &c.serverFlags, request, reviewWith(bar), (*client.Client).Review)
	_ = bar.Finish() // a bar that cannot be drawn is no reason to stop
	if err != nil {
		return err
	}
	if err := c.Picture.save(response.GetPicture()); err != nil {
		return err
	}
	ratings.Note(response)
	if err := c.Ratings.save(ratings); err != nil {
		return err
	}
	if c.JSON {
		return printJSON(response)
	}
	printWarnings(response.GetWarnings())
	printReview(response, request.GetObjective(), c.All)
	return nil
}

func (c *reviewCmd) override(r *unov1.ReviewGameRequest) (err error) {
	r.Budget, r.Seed, r.Picture = cmp.Or(r.GetBudget(), &unov1.Budget{}), cmp.Or(c.Seed, r.Seed), cmp.Or(c.Picture.format(), r.GetPicture())
	set(&r.Budget.MaxNodes, c.MaxNodes)
	if c.MaxTime != nil {
		r.Budget.MaxTime = durationpb.New(*c.MaxTime)
	}
	if c.Players != nil {
		r.Players = c.Players
	}
	r.Language, r.Match = cmp.Or(c.Language, r.GetLanguage()), overrideMatch(r.GetMatch(), c.Scores, c.Target)
	r.Rules, err = c.rules(r.GetRules())
	return cmp.Or(err, setEnum(&r.Objective, "--objective", c.Objective),
		setEnum(&r.Style, "--style", c.Style), setEnum(&r.Opposition, "--opposition", c.Opposition))
}

// reviewWith reviews in process, and moves the bar.
func reviewWith(bar *progressbar.ProgressBar) func(context.Context, *unov1.ReviewGameRequest) (*unov1.ReviewGameResponse, error) {
	return func(ctx context.Context, request *unov1.ReviewGameRequest) (*unov1.ReviewGameResponse, error) {
		return handlers.Review(ctx, request, func(done, moves int) {
			if done == 1 {
				bar.ChangeMax(moves)
			}
			_ = bar.Set(done)
		})
	}
}

// newMovesBar shows only on a terminal. A server tells of no progress, so its bar is a spinner.
func newMovesBar(remote bool) *progressbar.ProgressBar {
	moves, options := 1, []progressbar.Option{progressbar.OptionShowCount(), progressbar.OptionSetWidth(25)}
	if remote {
		moves, options = -1, []progressbar.Option{progressbar.OptionSetRenderBlankState(true)}
	}
	return progressbar.NewOptions(moves, append(options,
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription("reviewing"),
		progressbar.OptionThrottle(50*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)...)
}
