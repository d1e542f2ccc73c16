// The API's JSON, as far as the page reads it. A field at its default is left out.

type Card = { code: string; color?: string; rank?: string };
type Move = { action: string; card?: Card; color?: string; targetSeat?: number; targetPlayer?: string };
type RankedMove = Move & {
	drawCount?: number;
	score?: number;
	winProbability?: number;
	margin?: number;
	reason?: string;
	comparison?: string;
	hint?: string;
	plan?: (Move & { seat?: number })[];
};
type Ranking = { moves: RankedMove[]; warnings?: string[] };
type Rules = { [name: string]: boolean | number | string | Rules };
type Match = { target?: number | string; scores?: (number | string)[] };
type Entry = {
	type: string;
	player?: string;
	card?: Card;
	color?: string;
	count?: number;
	cards?: Card[];
	targetPlayer?: string;
	viewer?: string;
	direction?: string;
	forced?: boolean;
};
type Log = {
	players: string[];
	entries?: Entry[];
	now?: { topCard: Card; direction?: string; handSizes: { player: string; count?: number }[] };
};
type State = {
	hand: Card[];
	topCard: Card;
	opponentHandSizes: number[];
	activeColor?: string;
	direction?: string;
	pendingDraw?: number;
	drawnCard?: Card;
	previousColor?: string;
	seatToMove?: number;
	colorChoice?: string;
	continuing?: boolean;
	swapChoice?: boolean;
};
type TableView = {
	hand?: Card[];
	drawnCard?: Card;
	topCard: Card;
	activeColor?: string;
	handSizes: number[];
	direction?: string;
	seatToMove?: number;
	pendingDraw?: number;
	deckSize?: number;
	entries?: number;
	movesMade?: number;
	uncalledSeat?: number;
	callDue?: boolean;
};
type EntryHighlight = { entry?: number; kind: string; seat?: number; debt?: number };
type Turn = {
	moves?: Move[];
	legalMoves?: Move[];
	askedAt?: number[];
	tables: TableView[];
	log: Log;
	highlights?: EntryHighlight[];
	state?: State;
	over?: boolean;
	blocked?: boolean;
	winnerSeat?: number;
	points?: number;
	scores?: number[];
	matchOver?: boolean;
	reading?: number;
};
type Edge = { source?: number; target: number; kind: string; cost: number };
type Analysis = {
	vertices: { card: Card }[];
	edges?: Edge[];
	shortestPath: { edges?: Edge[]; cost: number; exact?: boolean };
	fewestTurns?: number;
	fewestTurnsExact?: boolean;
	warnings?: string[];
};
type Decision = { moment?: number; played: Move; best: Move; loss?: number; margin?: number; grade: string; hint?: string };
type Moment = {
	entry?: number;
	winProbability?: number;
	state?: State;
	seatPlayers?: string[];
	move?: Move;
	forced?: boolean;
	forbidden?: boolean;
};
type Remark = { decision?: number; text: string };
type PlayerReview = {
	player: string;
	accuracy?: number;
	inaccuracies?: number;
	mistakes?: number;
	blunders?: number;
	fairShare?: number;
	luckText?: string;
	curve?: Moment[];
	turningPoints?: { moment?: number; change: number; loss?: number }[];
	costliestMistake?: Remark;
	bestFind?: Remark;
	habit?: { decisions: number[]; text: string };
};
type Review = { decisions?: Decision[]; players?: PlayerReview[]; winner?: string; warnings?: string[]; log: Log };
/** A ReviewGameRequest as somebody saved it, in any spelling. */
type SavedGame = {
	log: { scores?: { player: string; score?: number }[] };
	rules?: Rules | string;
	players?: string[];
	style?: string;
	opposition?: string;
	objective?: string;
	match?: Match;
	seed?: string;
	budget?: { maxNodes?: string; max_nodes?: string };
};

// What the page's own routes answer.

type Schema = { type?: string; $ref?: string; enum?: string[]; properties?: Record<string, Schema> };
type Setup = {
	grpcPort: string;
	tls: boolean;
	token: boolean;
	maxBots: number;
	maxSkill: number;
	presets: { name: string; rules: Rules }[];
	cards: Card[];
	/** What each field of a deck counts. */
	kinds: { field: string; card: Card; classic: boolean; penalty: number }[];
	definitions: Record<string, Schema>;
};
/** Text, and the card that it means, if any. */
type Spelled = { text: string; card?: Card };
type Standard = { hand: Spelled[]; top: Spelled; names: Fields; rules?: Rules };

/** The fields of a link. */
type Fields = Record<string, string>;
/** What an element can hold. */
type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;
