// The API's JSON, as far as the page reads it. A field at its default is left out.

type Card = { code: string; color?: string; rank?: string; back?: string };
type Backs = { seat?: number; codes?: string[] };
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
	calledUno?: boolean;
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
	backs?: Backs[];
	deckBack?: string;
	dark?: boolean;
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
	backs?: Backs[];
	deckBack?: string;
	dark?: boolean;
};
type EntryHighlight = { entry?: number; kind: string; player: string; debt?: number };
/** All that it takes to tell a game. */
type Tale = { log: Log; highlights?: EntryHighlight[]; finalHands?: { player: string; cards: Card[] }[] };
type Turn = Tale & {
	moves?: Move[];
	legalMoves?: Move[];
	askedAt?: number[];
	tables: TableView[];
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
/** The page keeps it whole, with the fields that it does not read. */
type Rating = { player: string; level: number; margin?: number; legs?: number };
type PlayerReview = {
	rating?: Rating;
	player: string;
	accuracy?: number;
	inaccuracies?: number;
	mistakes?: number;
	blunders?: number;
	fairShare?: number;
	luckText?: string;
	curve?: Moment[];
	turningPoints?: { moment?: number; text: string }[];
	costliestMistake?: Remark;
	bestFind?: Remark;
	habit?: { decisions: number[]; text: string };
};
type Review = Tale & { decisions?: Decision[]; players?: PlayerReview[]; winner?: string; warnings?: string[] };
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
	/** `field` is the one of a deck that counts such cards. Those that only Flip has have none. */
	kinds: { field: string; card: Card; classic: boolean; penalty: number; roulette: boolean; drawsToColor: boolean }[];
	definitions: Record<string, Schema>;
};
/** Text, and the card that it means, if any. */
type Spelled = { text: string; card?: Card; back?: Spelled };
type Standard = {
	hand: Spelled[];
	top: Spelled;
	/** In Flip: what each opponent shows, and the deck. */
	backs: Spelled[][];
	deck: Spelled;
	/** The cards that the rules' deck has on each of its sides. */
	sides: Card[][];
	names: Fields;
	rules?: Rules;
};

/** The fields of a link. */
type Fields = Record<string, string>;
/** What an element can hold. */
type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;
